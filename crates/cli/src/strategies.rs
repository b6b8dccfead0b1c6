//! `marble strategies`

use marble_core::{Info, Size, Solver};
use marble_escape::{Auto, STRATEGIES};
use serde_json::json;

use crate::{Exit, output};

/// List the strategies, their costs and what they can do
#[derive(clap::Args)]
#[command(after_help = "Example:\n  marble strategies --json")]
pub(crate) struct Args {
    /// Print an object a strategy
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let infos = STRATEGIES.iter().map(|solver| solver.info()).chain([Auto.info()]);
    if args.json {
        for info in infos {
            output::json(&json!({
                "name": info.name,
                "idea": info.idea,
                "time": info.time,
                "memory": info.memory,
                "needs_limit": info.needs_limit,
                "max_side": info.max_side,
                "wrong_on_purpose": info.wrong_on_purpose,
            }))?;
        }
        return Ok(Exit::Done);
    }
    for info in infos {
        let Info { name, idea, time, memory, .. } = info;
        output::print(format_args!("{name:15}{idea}\n{:15}time: {time}; memory: {memory}", ""))?;
        if info.needs_limit {
            output::print("; needs a limit")?;
        }
        if info.max_side < Size::MAX_SIDE {
            output::print(format_args!("; boards up to {0}x{0}", info.max_side))?;
        }
        output::print("\n")?;
    }
    let kernels: Vec<&str> = marble_escape::kernels().map(|kernel| kernel.info().name).collect();
    output::print(format_args!("\nKernels on this processor: {}\n", kernels.join(", ")))?;
    Ok(Exit::Done)
}
