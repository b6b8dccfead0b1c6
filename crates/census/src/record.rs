//! A census as a line of JSON. Users keep these, so every version must stay readable.

use std::collections::BTreeMap;
use std::io::Read;

use marble_core::{Board, Size};
use serde::{Deserialize, Serialize};
use serde_json::{Deserializer, Value};

use crate::{Census, Error, boards_of};

const FORMAT: &str = "marble-census";
pub(crate) const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Record {
    format: String,
    version: u32,
    size: String,
    shard: String,
    boards: u64,
    unsolvable: u64,
    hardest: Option<u32>,
    histogram: BTreeMap<u32, u64>,
    example: Option<String>,
}

impl Census {
    /// One line that says what it is, with no newline at its end.
    pub fn to_json(&self) -> String {
        let record = Record {
            format: FORMAT.into(),
            version: VERSION,
            size: self.size.to_string(),
            shard: self.shard.to_string(),
            boards: self.boards,
            unsolvable: self.unsolvable(),
            hardest: self.hardest(),
            histogram: self.histogram.clone(),
            example: self.example.as_ref().map(Board::to_string),
        };
        serde_json::to_string(&record).expect("the keys are strings and numbers")
    }

    /// Reads what [`to_json`](Self::to_json) wrote, once or more, and checks each against itself.
    pub fn read(reader: impl Read) -> Result<Vec<Self>, Error> {
        let values = Deserializer::from_reader(reader).into_iter();
        let all = values.map(|value| parse(value?)).collect::<Result<Vec<_>, _>>()?;
        if all.is_empty() { Err(Error::CutShort) } else { Ok(all) }
    }
}

fn parse(value: Value) -> Result<Census, Error> {
    // The version comes first, since another may have other keys.
    if value["format"] != FORMAT {
        return Err(Error::Malformed(format!("its `format` is not `{FORMAT}`")));
    }
    if let Ok(version) = u32::deserialize(&value["version"])
        && version != VERSION
    {
        return Err(Error::Version(version));
    }
    let record = Record::deserialize(value)?;
    let size: Size = field("size", &record.size)?;
    boards_of(size)?;
    let census = Census {
        size,
        shard: field("shard", &record.shard)?,
        boards: record.boards,
        histogram: record.histogram,
        example: record.example.map(|text| field("example", &text)).transpose()?,
    };

    let counted = census.histogram.values().try_fold(record.unsolvable, |a, &b| a.checked_add(b));
    let optima = census.histogram.keys().copied();
    Err(Error::Inconsistent(if counted != Some(census.boards) {
        "its counts do not add up to its `boards`"
    } else if !optima.eq(1..=record.hardest.unwrap_or(0)) {
        "its `histogram` does not run from 1 to its `hardest`"
    } else if census.example().map(Board::size) != record.hardest.map(|_| size) {
        "its `example` is not of its `size`"
    } else {
        return Ok(census);
    }))
}

fn field<T: std::str::FromStr<Err: std::fmt::Display>>(key: &str, text: &str) -> Result<T, Error> {
    text.parse().map_err(|error| Error::Malformed(format!("in its `{key}`, {error}")))
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        match error.classify() {
            serde_json::error::Category::Io => Self::Io(error.into()),
            serde_json::error::Category::Eof => Self::CutShort,
            _ => Self::Malformed(error.to_string()),
        }
    }
}
