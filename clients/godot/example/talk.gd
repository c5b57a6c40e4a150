extends Control
## Talk to Aldric, through a bundle or a server of hollowmere:
##   godot --path clients/godot -- /PATH/TO/dist/hollowmere/hollowmere
##   STONELAW_HOST_KEY=... godot --path clients/godot -- http://127.0.0.1:8000

var _game: StonelawGame

@onready var _log: RichTextLabel = $Log
@onready var _line: LineEdit = $Line


func _ready() -> void:
	var arguments := OS.get_cmdline_user_args()
	var where := arguments[0] if arguments else "http://127.0.0.1:8000"
	var client: StonelawClient
	if where.begins_with("http"):
		client = StonelawClient.new(where, OS.get_environment("STONELAW_HOST_KEY"))
	else:
		var bundle := StonelawBundle.new()
		if not await bundle.start(where):
			_write(bundle.error.message)
			return
		client = bundle
	client.failed.connect(func(error: StonelawError) -> void: _write(error.message))

	var new_game := StonelawTypes.NewGame.new()
	new_game.npc = "aldric"
	var started := await client.create_game(new_game)
	if not started:
		return
	_write(started.overview.scene)
	_game = client.game(started.id)
	_game.ruled.connect(func(turn: StonelawTypes.Turn) -> void: _write("[%s]" % turn.verdict))
	_game.said.connect(func(sentence: StonelawTypes.Sentence) -> void: _write(sentence.text))
	_listen()


func _on_line_submitted(text: String) -> void:
	_line.editable = false
	_line.clear()
	_write("\n> " + text)
	var turn := await _game.say(text)
	if turn:
		for note in turn.notes:
			_write(note)
	_listen()


func _listen() -> void:
	_line.editable = true
	_line.edit()


func _write(text: String) -> void:
	# As text, never as BBCode: a model wrote it.
	_log.add_text(text + "\n")
