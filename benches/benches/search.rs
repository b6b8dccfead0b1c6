//! Every case under criterion, named `GROUP/WHO/INPUT`.

use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};

fn main() {
    // One run is hundreds of boards, so a few samples are steady, and there are many cases.
    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(10_000)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500))
        .noise_threshold(0.03)
        .configure_from_args();

    for group in marble_benches::groups() {
        let mut benchmarks = criterion.benchmark_group(group.name);
        benchmarks.sampling_mode(SamplingMode::Flat);
        for case in &group.cases {
            let mut job = None;
            benchmarks.throughput(Throughput::Elements(case.items as u64));
            benchmarks.bench_function(BenchmarkId::new(case.name, &case.input), |bencher| {
                bencher.iter(job.get_or_insert_with(|| case.prepare()));
            });
        }
    }
    criterion.final_summary();
}
