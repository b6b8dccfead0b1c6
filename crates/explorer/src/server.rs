//! Listening on the loopback address.

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use crate::{Page, http, routes};

const MOST_CONNECTIONS: usize = 64;

/// A server that only this machine can reach.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
}

impl Server {
    /// Listens on `port` of 127.0.0.1. Port 0 picks a free one.
    pub fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        Ok(Self { address: listener.local_addr()?, listener })
    }

    /// Where the page is.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Answers requests until the process ends.
    pub fn serve(self, page: &Page) -> ! {
        let html: Arc<str> = page.served().into();
        loop {
            // Each connection holds a clone. While there are too many, new ones wait in line.
            if Arc::strong_count(&html) <= MOST_CONNECTIONS
                && let Ok((stream, _)) = self.listener.accept()
            {
                let html = Arc::clone(&html);
                let converse = move || http::converse(&stream, |r| routes::answer(r, &html));
                // A connection that fails concerns nobody but its own client.
                let _ = thread::Builder::new().spawn(converse);
            } else {
                thread::sleep(Duration::from_millis(10));
            }
        }
    }
}
