class_name StonelawBundle
extends StonelawClient
## A program made by `stonelaw bundle`, running for this game, and its client with the host key.
##
## It ends at [method stop], once nothing refers to this object, or when the game ends, however that happens.

const _STOP_MILLISECONDS := 5000
const _NEWLINE := 10

## The folder that holds the saves and the log.
var saves: String
## Of the running program, or 0.
var process_id := 0

# Closing this tells the program to end.
var _pipe: FileAccess


## Ends once the server is ready. [param program] is a real file: nothing inside a .pck can be run.
func start(program: String, saves_folder := "user://stonelaw") -> bool:
	await stop()
	var path := ProjectSettings.globalize_path(program)
	if not FileAccess.file_exists(path):
		return _not_started(path, "There is no such file.")
	var child := OS.execute_with_pipe(path, ["--saves=" + ProjectSettings.globalize_path(saves_folder)], false)
	if child.is_empty():
		return _not_started(path, "It cannot be run.")
	process_id = child["pid"]
	_pipe = child["stdio"]
	var line := PackedByteArray()
	var running := true
	while running and not line.has(_NEWLINE):
		await _Exchange.tree().process_frame
		if process_id != child["pid"]:
			return _not_started(path, "It was stopped.")
		running = OS.is_process_running(process_id)
		line.append_array(_pipe.get_buffer(4096))
	var hello: Variant = _Exchange.parsed(line.get_string_from_utf8())
	if hello == null or not hello.has("url"):
		var complaint: String = child["stderr"].get_buffer(4096).get_string_from_utf8()
		await stop()
		return _not_started(path, hello.get("error", complaint) if hello else complaint)
	url = hello["url"]
	_credential = hello["key"]
	saves = hello["saves"]
	error = null
	return true


## Ends once the program has, which takes a moment, or 3 seconds if a reply is under way.
func stop() -> void:
	var stopping := process_id
	if stopping == 0:
		return
	process_id = 0
	_pipe.close()
	var deadline := Time.get_ticks_msec() + _STOP_MILLISECONDS
	while OS.is_process_running(stopping):
		if Time.get_ticks_msec() > deadline:
			OS.kill(stopping)
			return
		await _Exchange.tree().process_frame


func _not_started(program: String, cause: String) -> bool:
	_fail(StonelawError.new("not_started", ("%s did not start. %s" % [program, cause]).strip_edges()))
	return false
