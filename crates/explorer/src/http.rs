//! As much HTTP as the page needs: one request a connection, bounded in size and in time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

const MOST_HEAD_BYTES: u64 = 32 << 10;
const MOST_BODY_BYTES: usize = 64 << 10;
const PATIENCE: Duration = Duration::from_secs(10);

/// Only the page's own files may run, and it may talk to nobody else.
const POLICY: &str = "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'";

pub(crate) const BAD_REQUEST: &str = "400 Bad Request";

pub(crate) struct Request {
    pub(crate) method: String,
    pub(crate) path: String,
    pub(crate) host: Option<String>,
    pub(crate) origin: Option<String>,
    pub(crate) body: Vec<u8>,
}

pub(crate) struct Response {
    status: &'static str,
    media: &'static str,
    body: String,
}

impl Response {
    pub(crate) fn ok(media: &'static str, body: impl Into<String>) -> Self {
        Self { status: "200 OK", media, body: body.into() }
    }

    pub(crate) fn error(status: &'static str, why: impl ToString) -> Self {
        Self { status, media: "text/plain", body: why.to_string() }
    }

    fn send(&self, mut stream: &TcpStream, with_body: bool) -> io::Result<()> {
        let Self { status, media, body } = self;
        let head = format!(
            "HTTP/1.1 {status}\r\n\
             Content-Type: {media}; charset=utf-8\r\n\
             Content-Length: {}\r\n\
             Content-Security-Policy: {POLICY}\r\n\
             X-Content-Type-Options: nosniff\r\n\
             Cache-Control: no-store\r\n\
             Connection: close\r\n\r\n",
            body.len()
        );
        stream.set_write_timeout(Some(PATIENCE))?;
        stream.write_all((head + if with_body { body } else { "" }).as_bytes())?;
        stream.shutdown(Shutdown::Write)
    }
}

/// Reads one request and sends what `answer` makes of it, or else says what was wrong with it.
pub(crate) fn converse(
    stream: &TcpStream,
    answer: impl FnOnce(&Request) -> Response,
) -> io::Result<()> {
    let mut input = BufReader::new(Timed { stream, deadline: Instant::now() + PATIENCE });
    // Browsers open spare connections that they may never use.
    if input.fill_buf()?.is_empty() {
        return Ok(());
    }
    match read(&mut input) {
        Ok(request) => answer(&request).send(stream, request.method != "HEAD")?,
        Err(refusal) => refusal.send(stream, true)?,
    }
    // Closing with input unread would reset the connection, and the response could be lost.
    io::copy(&mut input, &mut io::sink()).map(drop)
}

fn read(input: &mut impl BufRead) -> Result<Request, Response> {
    let bad = |why: &dyn ToString| Response::error(BAD_REQUEST, why.to_string());
    let (mut head, mut lines) = (Vec::new(), input.take(MOST_HEAD_BYTES));
    while !head.ends_with(b"\n\r\n") && !head.ends_with(b"\n\n") {
        match lines.read_until(b'\n', &mut head) {
            Ok(1..) => {}
            _ => return Err(bad(&"the headers are too long, or never end")),
        }
    }
    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut parsed = httparse::Request::new(&mut headers);
    parsed.parse(&head).map_err(|why| bad(&why))?;
    let header = |name: &str| {
        let mut found = parsed.headers.iter().filter(|h| h.name.eq_ignore_ascii_case(name));
        match (found.next(), found.next()) {
            (first, None) => Ok(first.map(|h| String::from_utf8_lossy(h.value).into_owned())),
            _ => Err(bad(&format!("there are two {name} headers"))),
        }
    };

    if header("Transfer-Encoding")?.is_some() {
        return Err(Response::error("411 Length Required", "a body needs a Content-Length"));
    }
    let length = header("Content-Length")?.map_or(Ok(0), |length| length.parse());
    let length = length.map_err(|_| bad(&"Content-Length is not a length"))?;
    if length > MOST_BODY_BYTES {
        let why = format!("the page reads at most {} kB at a time", MOST_BODY_BYTES >> 10);
        return Err(Response::error("413 Content Too Large", why));
    }
    let mut body = vec![0; length];
    input.read_exact(&mut body).map_err(|_| bad(&"the body is shorter than its length"))?;
    Ok(Request {
        method: parsed.method.unwrap_or_default().to_owned(),
        path: parsed.path.and_then(|path| path.split('?').next()).unwrap_or_default().to_owned(),
        host: header("Host")?,
        origin: header("Origin")?,
        body,
    })
}

/// A socket's own timeout starts again with every byte. This one does not.
struct Timed<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A timeout of zero is an error, which is just what a passed deadline should be.
        let left = self.deadline.saturating_duration_since(Instant::now());
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(buffer)
    }
}
