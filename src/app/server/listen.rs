//! Listening for requests.

use std::net::{Ipv4Addr, TcpListener};

use super::{guard, routes};
use crate::base::finding::{Failure, cause, finding};

/// A browser keeps a project by its address, so the port should be the same each time.
const USUAL_PORT: u16 = 29290;

pub(crate) struct Server {
    listener: TcpListener,
    port: u16,
}

impl Server {
    pub fn on(port: Option<u16>) -> Result<Self, Failure> {
        port.map_or_else(|| Self::bind(USUAL_PORT).or_else(|_| Self::bind(0)), Self::bind)
    }

    /// Listens on loopback only. Port 0 takes any that is free.
    fn bind(port: u16) -> Result<Self, Failure> {
        let bound = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .and_then(|listener| Ok(Self { port: listener.local_addr()?.port(), listener }));
        bound.map_err(|error| {
            Failure::of_system(finding!(
                "cannot-listen",
                port = usize::from(port),
                cause = cause(&error)
            ))
        })
    }

    pub fn address(&self) -> String {
        format!("http://{}:{}/", Ipv4Addr::LOCALHOST, self.port)
    }

    /// Serves until the process is stopped.
    pub fn run(self) -> Result<(), Failure> {
        let serve = || {
            // Kits are made on the blocking threads. Few of them means that a burst of requests
            // waits its turn.
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .max_blocking_threads(8)
                .build()?;
            self.listener.set_nonblocking(true)?;
            runtime.block_on(async {
                let app = routes::router()
                    .layer(axum::middleware::from_fn_with_state(self.port, guard::guard));
                axum::serve(tokio::net::TcpListener::from_std(self.listener)?, app).await
            })
        };
        serve()
            .map_err(|error| Failure::of_system(finding!("server-stopped", cause = cause(&error))))
    }
}
