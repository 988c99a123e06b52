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
use crate::base::inputs::too_large;
use crate::base::limits;
use crate::base::problem::{Error, Problem};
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
        .route(
            "/screen/settings",
            post(async |request| {
                answer(request, |body| Ok(json_reply(StatusCode::OK, &screen::settings(body)?)))
                    .await
            }),
        )
        .route(
            "/v1/preview",
            post(async |request| {
                answer(request, |body| {
                    Ok(json_reply(StatusCode::OK, &screen::preview(ScreenRequest::read(body)?)?))
                })
                .await
            }),
        )
        .route("/v1/download", post(async |request| answer(request, download).await))
        .fallback(async || {
            refusal(
                StatusCode::NOT_FOUND,
                &[Problem::new("there is no such page", "the make screen is at /")],
            )
        })
}

fn json_reply(status: StatusCode, value: &Value) -> Response {
    (status, [(CONTENT_TYPE, "application/json")], value.to_string()).into_response()
}

pub(super) fn refusal(status: StatusCode, problems: &[Problem]) -> Response {
    json_reply(status, &json!({ "errors": screen::notices(problems) }))
}

async fn answer(request: Request, work: fn(&[u8]) -> Result<Response, Error>) -> Response {
    let stated = request
        .headers()
        .get(CONTENT_LENGTH)
        .and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    let body = match stated {
        Some(length) if length > BODY_BYTES as u64 => None,
        _ => axum::body::to_bytes(request.into_body(), BODY_BYTES).await.ok(),
    };
    let Some(body) = body else {
        return refusal(
            StatusCode::PAYLOAD_TOO_LARGE,
            &[too_large("the request", BODY_BYTES as u64)],
        );
    };
    match tokio::task::spawn_blocking(move || work(&body)).await {
        Ok(Ok(response)) => response,
        Ok(Err(error)) => refusal(StatusCode::BAD_REQUEST, error.problems()),
        Err(_) => refusal(
            StatusCode::INTERNAL_SERVER_ERROR,
            &[Problem::new(
                "the kit could not be made",
                "please report this, with your saved settings",
            )],
        ),
    }
}

fn download(body: &[u8]) -> Result<Response, Error> {
    let (name, bytes) = screen::download(ScreenRequest::read(body)?)?;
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
