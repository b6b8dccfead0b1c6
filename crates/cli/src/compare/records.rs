//! The comparison for programs: JSON, and CSV with the same keys.

use serde_json::{Value, json};

use super::row::{COSTS, Row};

/// A flat object for each row.
pub(super) fn of(rows: &[Row], agree: bool) -> impl Iterator<Item = Value> {
    rows.iter().map(move |row| {
        let answers = row.finished().map(|finished| &finished.answers);
        let wins = || answers.into_iter().flatten().filter_map(|answer| answer.solved().copied());
        let mut record = json!({
            "strategy": row.name(),
            "boards": row.measured().map_or(0, |measured| measured.work.boards),
            "solved": answers.map(|_| wins().count()),
            "tilts": wins().map(u64::from).reduce(|sum, tilts| sum + tilts),
            "agree": agree,
            "gave_up": row.measured().is_some() && row.finished().is_none(),
            "refused": row.result.is_err(),
        });
        for cost in &COSTS {
            record[cost.key] = json!(cost.of(row));
        }
        let spread = row.measured().and_then(|measured| measured.time.spread);
        record["nanos_spread"] = json!(spread.map(|spread| spread.as_nanos()));
        for cost in &COSTS {
            let ratio = cost.ratio(row, rows).map(|ratio| (ratio * 1000.0).round() / 1000.0);
            record[format!("{}_ratio", cost.key)] = json!(ratio);
        }
        record["note"] = json!(row.remark());
        record
    })
}

/// Null is an empty field.
pub(super) fn csv(records: impl Iterator<Item = Value>) -> anyhow::Result<String> {
    let field = |value: &Value| match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        _ => value.to_string(),
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    for (index, record) in records.enumerate() {
        let Value::Object(record) = record else { continue };
        if index == 0 {
            writer.write_record(record.keys())?;
        }
        writer.write_record(record.values().map(field))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}
