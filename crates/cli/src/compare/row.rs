//! One strategy's result, and the costs that every form of output shows.

use marble_core::{Refusal, Solver};
use marble_harness::Measurement;

use crate::options::advice;

pub(super) struct Row {
    pub(super) solver: &'static dyn Solver,
    pub(super) result: Result<Measurement, Refusal>,
}

impl Row {
    pub(super) fn name(&self) -> &'static str {
        self.solver.info().name
    }

    pub(super) fn measured(&self) -> Option<&Measurement> {
        self.result.as_ref().ok()
    }

    /// Its measurement, if it answered every board.
    pub(super) fn finished(&self) -> Option<&Measurement> {
        self.measured().filter(|measured| measured.work.gave_up.is_none())
    }

    /// Why it did not finish, or why it should not be believed.
    pub(super) fn remark(&self) -> Option<String> {
        let (name, work) = match &self.result {
            Ok(measured) => (self.name(), measured.work),
            Err(refusal) => return Some(refusal.to_string()),
        };
        match work.gave_up {
            Some(why) => Some(format!("{name} gave up on board {}: {}", work.boards, advice(why))),
            None => {
                self.solver.info().wrong_on_purpose.then(|| format!("{name} is wrong on purpose"))
            }
        }
    }
}

/// Something of which less is better.
pub(super) struct Cost {
    pub(super) key: &'static str,
    pub(super) heading: &'static str,
    pub(super) unit: Unit,
    read: fn(&Measurement) -> Option<u64>,
}

#[derive(Clone, Copy)]
pub(super) enum Unit {
    Count,
    /// A count whose best is zero, so that its ratio is one of visits for each state.
    Repeats,
    Bytes,
    Nanos,
}

pub(super) const COSTS: [Cost; 6] = [
    Cost::new("expanded", "expanded", Unit::Count, |m| Some(m.work.expanded)),
    Cost::new("generated", "generated", Unit::Count, |m| Some(m.work.generated)),
    Cost::new("repeated", "repeated", Unit::Repeats, |m| m.work.repeated),
    Cost::new("peak_frontier", "frontier", Unit::Count, |m| Some(m.work.peak_frontier)),
    Cost::new("peak_bytes", "heap", Unit::Bytes, |m| m.work.peak_bytes),
    Cost::new("nanos", "time", Unit::Nanos, |m| m.time.median.as_nanos().try_into().ok()),
];

impl Cost {
    const fn new(
        key: &'static str,
        heading: &'static str,
        unit: Unit,
        read: fn(&Measurement) -> Option<u64>,
    ) -> Self {
        Self { key, heading, unit, read }
    }

    pub(super) fn of(&self, row: &Row) -> Option<u64> {
        row.measured().and_then(self.read)
    }

    /// The cost of `row` over the least of all `rows`. Nothing is a multiple of zero, so zeros
    /// stand aside, as do the strategies that did not finish.
    pub(super) fn ratio(&self, row: &Row, rows: &[Row]) -> Option<f64> {
        let best = rows.iter().filter_map(|row| self.score(row)).reduce(f64::min)?;
        Some(self.score(row)? / best)
    }

    fn score(&self, row: &Row) -> Option<f64> {
        let finished = row.finished()?;
        let (cost, visits) = ((self.read)(finished)? as f64, finished.work.expanded as f64);
        let score = if let Unit::Repeats = self.unit { visits / (visits - cost) } else { cost };
        (score > 0.0).then_some(score)
    }
}
