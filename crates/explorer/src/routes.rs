//! What the server answers, and to whom.

use std::sync::{Mutex, PoisonError};

use marble_escape::reader::{Cause, Reader};
use serde::Deserialize;
use serde_json::json;

use crate::graph::Graph;
use crate::http::{BAD_REQUEST, Request, Response};
use crate::{assets, trace};

pub(crate) fn answer(request: &Request, page: &str) -> Response {
    if !is_from_the_page(request) {
        return Response::error("403 Forbidden", "this server answers only its own page");
    }
    match (request.method.as_str(), request.path.as_str()) {
        ("GET" | "HEAD", "/") => Response::ok("text/html", page),
        ("GET" | "HEAD", path) if path.starts_with('/') => match assets::file(&path[1..]) {
            Some((media, text)) => Response::ok(media, text),
            None => Response::error("404 Not Found", "there is no such file"),
        },
        ("POST", "/graph") => work(graph, &request.body),
        ("POST", "/trace") => work(trace, &request.body),
        _ => Response::error(BAD_REQUEST, "there is no such request"),
    }
}

/// Any site that the user visits can aim a request at this machine. The browser then names that
/// site in `Origin`, or in `Host` if the site has pointed its own name at the loopback address.
/// The port is free, so that a tunnel may change it.
fn is_from_the_page(request: &Request) -> bool {
    let Some(host) = &request.host else { return false };
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    matches!(name, "127.0.0.1" | "localhost")
        && port.parse::<u16>().is_ok()
        && request.origin.as_ref().is_none_or(|origin| *origin == format!("http://{host}"))
}

type Json = Result<String, Box<dyn std::error::Error>>;

/// Jobs take turns, so that the memory of one search is the most that is ever in use.
fn work(job: fn(&[u8]) -> Json, body: &[u8]) -> Response {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    match job(body) {
        Ok(json) => Response::ok("application/json", json),
        Err(why) => Response::error(BAD_REQUEST, why),
    }
}

/// The graph of the first board that someone typed. What is wrong with the text is an answer too.
fn graph(text: &[u8]) -> Json {
    let boards: Result<Vec<_>, _> = Reader::new(text).collect();
    let first = boards.and_then(|boards| boards.into_iter().next().ok_or(Cause::NoBoard.into()));
    Ok(match first.map(|board| Graph::new(&board)) {
        Ok(Ok(graph)) => serde_json::to_string(&graph)?,
        Ok(Err(too_large)) => json!({ "problem": too_large.to_string() }).to_string(),
        Err(error) => {
            let place = error.place().map(|at| json!({ "line": at.text(), "column": at.column() }));
            json!({ "problem": error.to_string(), "place": place }).to_string()
        }
    })
}

fn trace(body: &[u8]) -> Json {
    #[derive(Deserialize)]
    struct Order {
        board: String,
        strategy: String,
        limit: String,
    }
    let Order { board, strategy, limit } = serde_json::from_slice(body)?;
    let solver = marble_escape::strategy(&strategy).ok_or("there is no such strategy")?;
    Ok(trace::record(&Graph::new(&board.parse()?)?, solver, limit.parse()?).to_string())
}
