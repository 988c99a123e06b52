//! The routes. Those under `/v1/` are a promise; the screen's own files are not.

use axum::Router;
use axum::body::Body;
use axum::extract::Request;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_LENGTH, CONTENT_TYPE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::app::screen::ScreenRequest;
use crate::app::{screen, screen_choices};
use crate::base::audience::Audience;
use crate::base::choice::Choice;
use crate::base::finding::{Failure, Finding, finding};
use crate::base::inputs::too_large;
use crate::base::limits;
use crate::base::message::message;
use crate::base::wording::Lang;
use crate::draw::font::fonts::REGULAR_FILE;

/// A roster at its limit, in base64, and room for the rest.
const BODY_BYTES: usize = limits::FILE_BYTES as usize * 3 / 2;

const UNSAFE_IN_A_NAME: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');

macro_rules! file {
    ($name:literal, $kind:literal) => {
        get(async || {
            (
                [(CONTENT_TYPE, concat!($kind, "; charset=utf-8"))],
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/screen/", $name)),
            )
        })
    };
}

pub(super) fn router() -> Router {
    Router::new()
        .route("/", file!("index.html", "text/html"))
        .route("/screen/style.css", file!("style.css", "text/css"))
        .route("/screen/main.js", file!("main.js", "text/javascript"))
        .route("/screen/api.js", file!("api.js", "text/javascript"))
        .route("/screen/controls.js", file!("controls.js", "text/javascript"))
        .route("/screen/page.js", file!("page.js", "text/javascript"))
        .route("/screen/settings.js", file!("settings.js", "text/javascript"))
        .route("/screen/teams.js", file!("teams.js", "text/javascript"))
        .route("/screen/classroom.js", file!("classroom.js", "text/javascript"))
        .route("/screen/font.ttf", get(async || ([(CONTENT_TYPE, "font/ttf")], REGULAR_FILE)))
        .route(
            "/screen/choices.json",
            get(async || json_reply(StatusCode::OK, &screen_choices::choices())),
        )
        .route("/screen/settings", post(async |request| answer(request, settings).await))
        .route("/v1/preview", post(async |request| answer(request, preview).await))
        .route("/v1/download", post(async |request| answer(request, download).await))
        .fallback(async |request: Request| {
            refusal(StatusCode::NOT_FOUND, &[finding!("no-such-page")], audience_of(&request))
        })
}

/// The make screen names its language in a header of its own. Anything else is a program.
pub(super) fn audience_of(request: &Request) -> Audience {
    let named = request.headers().get("yutkit-screen").and_then(|lang| lang.to_str().ok());
    let lang = named.and_then(Lang::from_word);
    Audience { on_screen: lang.is_some(), ..Audience::program(lang) }
}

fn json_reply(status: StatusCode, value: &Value) -> Response {
    (status, [(CONTENT_TYPE, "application/json")], value.to_string()).into_response()
}

pub(super) fn refusal(status: StatusCode, errors: &[Finding], audience: Audience) -> Response {
    json_reply(status, &json!({ "errors": screen::notices(errors, audience) }))
}

type Work = fn(&[u8], &mut Audience) -> Result<Response, Failure>;

async fn answer(request: Request, work: Work) -> Response {
    let mut audience = audience_of(&request);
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
    let reply = tokio::task::spawn_blocking(move || {
        let reply = work(&body, &mut audience);
        reply
            .unwrap_or_else(|failure| refusal(StatusCode::BAD_REQUEST, &failure.findings, audience))
    });
    let crashed =
        |_| refusal(StatusCode::INTERNAL_SERVER_ERROR, &[finding!("internal-error")], audience);
    reply.await.unwrap_or_else(crashed)
}

fn settings(body: &[u8], _: &mut Audience) -> Result<Response, Failure> {
    Ok(json_reply(StatusCode::OK, &screen::settings(body)?))
}

fn preview(body: &[u8], audience: &mut Audience) -> Result<Response, Failure> {
    Ok(json_reply(StatusCode::OK, &screen::preview(ScreenRequest::read(body, audience)?)?))
}

fn download(body: &[u8], audience: &mut Audience) -> Result<Response, Failure> {
    let (name, bytes) = screen::download(ScreenRequest::read(body, audience)?)?;
    let kind = match name.rsplit('.').next() {
        Some("pdf") => "application/pdf",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    let encoded = utf8_percent_encode(&name, UNSAFE_IN_A_NAME);
    let mut response = ([(CONTENT_TYPE, kind)], Body::from(bytes)).into_response();
    response.headers_mut().extend(
        HeaderValue::try_from(format!("attachment; filename*=UTF-8''{encoded}"))
            .map(|value| (CONTENT_DISPOSITION, value)),
    );
    Ok(response)
}
