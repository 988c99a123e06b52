//! Keeps other sites out. Any page that the user has open can send requests to a port on this
//! computer.

use axum::extract::{Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::Response;

use super::routes::{audience_of, refusal};
use crate::base::finding::finding;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
                      img-src blob: data:; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'";

pub(super) async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let is_us = |value: &HeaderValue, scheme: &str| {
        let named = |host: &str| {
            *value == format!("{scheme}{host}:{port}")
                || (port == 80 && *value == format!("{scheme}{host}"))
        };
        named("127.0.0.1") || named("localhost")
    };
    let headers = request.headers();
    // A foreign Host is how a site that points its own name at this computer shows itself.
    let ours = headers.contains_key(HOST)
        && headers.get_all(HOST).iter().all(|host| is_us(host, ""))
        && headers.get_all(ORIGIN).iter().all(|origin| is_us(origin, "http://"));
    let mut response = match ours {
        true => next.run(request).await,
        false => {
            refusal(StatusCode::FORBIDDEN, &[finding!("foreign-request")], audience_of(&request))
        }
    };
    // Replies hold pupils' names, so the browser is told not to store them.
    for (name, value) in [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (CACHE_CONTROL, "no-store"),
        (REFERRER_POLICY, "same-origin"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
