"""What every request and response passes: a size limit, and headers that keep text from running as code."""

from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

SMALL_BODY = 64 * 1024
UPLOAD_BODY = 11 * 1024 * 1024
"""A 10 MB file and the form around it."""

_POLICY = b"default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"content-security-policy", _POLICY),
]


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._small = RequestBodyLimitMiddleware(app, SMALL_BODY)
        self._large = RequestBodyLimitMiddleware(app, UPLOAD_BODY)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        await (self._large if path.startswith("/admin") else self._small)(scope, receive, send_with_headers)
