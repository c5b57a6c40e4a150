class_name StonelawError
## Why a request failed. A move that the rules forbid is no failure: its verdict is "refused".

## One of the server's codes, or "unreachable", "bad_answer" or "not_started".
var code: String
var message: String
## The HTTP status, or 0.
var status: int
## Seconds for which the server asks to be left alone.
var retry_after: float
## Send the same request with this key, and the turn still happens only once.
var key: String


func _init(error_code := "", text := "", http_status := 0, wait := 0.0) -> void:
	code = error_code
	message = text
	status = http_status
	retry_after = wait


func _to_string() -> String:
	return "%s: %s" % [code, message]
