//! The make screen's files, and its requests over HTTP.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::Router;
use axum::body::Body;
use axum::extract::Request;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_LENGTH, CONTENT_TYPE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

use super::assets::ASSETS;
use crate::app::screen::answer::answer;
use crate::app::screen::reply;
use crate::app::screen::reply::Reply;
use crate::base::audience::Audience;
use crate::base::finding::{Finding, finding};
use crate::base::inputs::too_large;
use crate::base::limits;
use crate::base::message::message;
use crate::base::progress::Progress;

/// A roster at its limit, in base64, and room for the rest.
const BODY_BYTES: usize = limits::FILE_BYTES as usize * 3 / 2;

const UNSAFE_IN_A_NAME: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');

pub(super) fn router() -> Router {
    let with_asset = |router: Router, &(name, text): &(&'static str, &'static str)| {
        let path = format!("/{}", name.trim_end_matches("index.html"));
        router.route(&path, get(async move || ([(CONTENT_TYPE, media_type(name))], text)))
    };
    ASSETS
        .iter()
        .fold(Router::new(), with_asset)
        .route("/screen/{work}", post(work))
        .route("/v1/preview", post(work))
        .route("/v1/download", post(work))
        .fallback(async |request: Request| {
            refusal(StatusCode::NOT_FOUND, &[finding!("no-such-page")], audience_of(&request))
        })
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("pdf") => "application/pdf",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}

/// The make screen names its language in a header of its own. Anything else is a program.
pub(super) fn audience_of(request: &Request) -> Audience {
    let named = request.headers().get("yutkit-screen").and_then(|lang| lang.to_str().ok());
    named.map_or(Audience::program(None), Audience::of_screen)
}

fn json_reply(status: StatusCode, value: &Value) -> Response {
    (status, [(CONTENT_TYPE, "application/json")], value.to_string()).into_response()
}

pub(super) fn refusal(status: StatusCode, errors: &[Finding], audience: Audience) -> Response {
    json_reply(status, &reply::refusal(errors, audience))
}

/// Whether the client has gone. One is held by the handler, which is dropped when that happens.
#[derive(Clone, Default)]
struct Departure(Arc<AtomicBool>);

impl Drop for Departure {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Progress for Departure {
    fn is_abandoned(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

async fn work(request: Request) -> Response {
    let (mut audience, route) = (audience_of(&request), request.uri().path().to_owned());
    let stated = request
        .headers()
        .get(CONTENT_LENGTH)
        .and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    let body = match stated {
        Some(length) if length > BODY_BYTES as u64 => None,
        _ => axum::body::to_bytes(request.into_body(), BODY_BYTES).await.ok(),
    };
    let Some(body) = body else {
        let error = too_large(BODY_BYTES as u64).at(message!("place-request"));
        return refusal(StatusCode::PAYLOAD_TOO_LARGE, &[error], audience);
    };
    let held = Departure::default();
    let departure = held.clone();
    let reply = tokio::task::spawn_blocking(move || {
        // On threads of its own, a preview never queues behind a long download.
        let threads = rayon::ThreadPoolBuilder::new().build().expect("threads can be started");
        match threads.install(|| answer(&route, &body, &mut audience, &departure)) {
            Ok(Reply::Json(value)) => json_reply(StatusCode::OK, &value),
            Ok(Reply::File { name, bytes }) => attachment(&name, bytes),
            Err(failure) => refusal(StatusCode::BAD_REQUEST, &failure.findings, audience),
        }
    });
    let crashed =
        |_| refusal(StatusCode::INTERNAL_SERVER_ERROR, &[finding!("internal-error")], audience);
    reply.await.unwrap_or_else(crashed)
}

fn attachment(name: &str, bytes: Vec<u8>) -> Response {
    let encoded = utf8_percent_encode(name, UNSAFE_IN_A_NAME);
    let mut response = ([(CONTENT_TYPE, media_type(name))], Body::from(bytes)).into_response();
    response.headers_mut().extend(
        HeaderValue::try_from(format!("attachment; filename*=UTF-8''{encoded}"))
            .map(|value| (CONTENT_DISPOSITION, value)),
    );
    response
}
