"""A stand-in for the Telegram Bot API, on loopback, that turns down what the real one is documented to.

    with FakeTelegram() as telegram:
        anna = telegram.user("Anna")
        anna.say("/start")

Whatever it had to refuse as malformed is in `faults`, so that no test can pass over a bad request.
"""

import json
import re
import select
import socket
import threading
import time
import urllib.error
import urllib.request
from collections import defaultdict, deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from math import ceil
from urllib.parse import parse_qsl

TOKEN = "4242:Fake-key_that-no-log-may-ever-hold"
USERNAME = "Harbour_Bot"
ME = {"id": 4242, "is_bot": True, "first_name": "Harbour", "username": USERNAME}
ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}

_JSON_FIELDS = {"entities", "reply_markup", "reply_parameters", "link_preview_options", "allowed_updates"}
_JSON_FIELDS |= {"commands", "scope", "chat_id", "user_id", "message_id", "message_thread_id"}
_JSON_FIELDS |= {"offset", "limit", "timeout", "disable_notification"}
_STYLES = {"bold", "italic", "underline", "strikethrough", "spoiler", "code", "pre", "text_link"}


class Refusal(Exception):
    """An answer that a correct bot may get."""

    def __init__(self, status, description, **parameters):
        self.status, self.description, self.parameters = status, description, parameters


class Fault(Refusal):
    """An answer that only a faulty request gets."""

    def __init__(self, description):
        super().__init__(400, f"Bad Request: {description}")


@dataclass
class Hang:
    """For `fail`: the request is carried out, or not, and no answer comes."""

    carried_out: bool = True


def utf16(text):
    return text.encode("utf-16-le")


@dataclass
class Sent:
    """A message of the bot's."""

    id: int
    chat: "Chat"
    text: str
    entities: list
    keyboard: list
    thread: int | None
    reply_to: int | None
    silent: bool = False
    time: float = field(default_factory=time.time)

    @property
    def buttons(self):
        return {button["text"]: button for row in self.keyboard for button in row}

    def styled(self, style):
        raw = utf16(self.text)
        found = (each for each in self.entities if each["type"] == style)
        return [raw[2 * e["offset"] : 2 * (e["offset"] + e["length"])].decode("utf-16-le") for e in found]

    def json(self):
        return {
            "message_id": self.id,
            "date": int(self.time),
            "chat": self.chat.json(),
            "from": ME,
            "text": self.text,
        }


class Chat:
    def __init__(self, telegram, number, kind):
        self.telegram, self.id, self.kind = telegram, number, kind
        self.messages, self.admins, self.lost_topics = [], set(), set()
        self.moved_to = None
        self.refusal = None  # why the bot may not write here
        self.bot_is_admin = False
        self.numbers = count(1)
        telegram.chats[number] = self

    def json(self):
        return {"id": self.id, "type": self.kind} | ({} if self.kind == "private" else {"title": "Friends"})

    @property
    def text(self):
        return "\n".join(each.text for each in self.messages)

    @property
    def last(self):
        return self.messages[-1]

    def service(self, user, **fields):
        body = {"message_id": next(self.numbers), "date": int(time.time()), "chat": self.json()}
        return self.telegram.push("message", body | {"from": user.json()} | fields)

    def change(self, user, old, new):
        """Of the bot's own standing here."""
        members = {
            f"{when}_chat_member": {"status": status, "user": ME, "until_date": 0}
            for when, status in (("old", old), ("new", new))
        }
        return {"chat": self.json(), "from": user.json(), "date": int(time.time()), **members}

    def become_supergroup(self, user, *, announced=True):
        new = Chat(self.telegram, -1_000_000_000_000 + self.id, "supergroup")
        self.moved_to, new.admins = new.id, self.admins
        if announced:
            self.service(user, migrate_to_chat_id=new.id)
            new.service(user, migrate_from_chat_id=self.id)
        return new


class User:
    def __init__(self, telegram, number, name, lang):
        self.telegram, self.id, self.name, self.lang = telegram, number, name, lang
        self.private = Chat(telegram, number, "private")
        self.private.refusal = "bot can't initiate conversation with a user"

    def json(self):
        return {"id": self.id, "is_bot": False, "first_name": self.name, "language_code": self.lang}

    def say(self, text, chat=None, *, reply_to=None, kind="message", **fields):
        """Returns the update, or None if privacy mode keeps it from the bot."""
        chat, telegram = chat or self.private, self.telegram
        if chat is self.private:
            chat.refusal = None
        elif not (telegram.reads_all or chat.bot_is_admin or isinstance(reply_to, Sent)):
            command = re.match(r"/\w+(@\w+)?", text or "")
            if not command or (command[1] or f"@{USERNAME}").lower() != f"@{USERNAME}".lower():
                return None
        body = {"message_id": next(chat.numbers), "date": int(time.time()), "chat": chat.json()}
        body |= {"from": self.json()} | ({} if text is None else {"text": text})
        if reply_to:
            body["reply_to_message"] = reply_to.json() if isinstance(reply_to, Sent) else reply_to
        return telegram.push(kind, body | fields)

    def press(self, message, label=None, *, data=None):
        """A client may send any data. Returns the query's id."""
        query = str(next(self.telegram.queries))
        body = {"id": query, "from": self.json(), "chat_instance": "1", "message": message.json()}
        self.telegram.answers[query] = None
        self.telegram.push("callback_query", body | {"data": data or message.buttons[label]["callback_data"]})
        return query

    def block(self):
        self.private.refusal = "bot was blocked by the user"
        return self.private.change(self, "member", "kicked")


class FakeTelegram:
    def __init__(self, *, reads_all=False, rates=False):
        """With `rates`, it answers 429 to more than the documented numbers of messages."""
        self.reads_all, self.rates = reads_all, rates
        self.chats, self.answers, self.commands = {}, {}, {}
        self.calls, self.faults, self.floods = [], [], 0
        self.pending, self._unheard, self.next_id = [], [], 1_000
        self.queries, self._accounts = count(7_000_000), count(5_000_000_001)
        self.webhook = None
        self.changed = threading.Condition()
        self._allowed, self._poller, self._open = None, 0, True
        self._failures, self._sent = defaultdict(deque), defaultdict(list)

    def __enter__(self):
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.telegram = self
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        return self

    def __exit__(self, *_):
        with self.changed:
            self._open = False
            self.changed.notify_all()
        self._server.shutdown()
        self._server.server_close()

    def user(self, name, lang="en"):
        return User(self, next(self._accounts), name, lang)

    def group(self):
        return Chat(self, -next(self._accounts), "group")

    def push(self, kind, body):
        with self.changed:
            update = {"update_id": self.next_id, kind: body}
            self.next_id += 1
            if not self._allowed or kind in self._allowed:
                self.pending.append(update)
                self.changed.notify_all()
        return update

    def again(self, update):
        """Send it once more, as if its acknowledgement had been lost."""
        with self.changed:
            self.pending.append(update)
            self._unheard.append(update)
            self.changed.notify_all()

    def hang_up(self):
        """End the long poll of a bot that has gone."""
        with self.changed:
            self._poller += 1
            self.changed.notify_all()

    def fail(self, method, *failures):
        """The next calls of this method each get a Refusal or a Hang."""
        self._failures[method] += failures

    def called(self, method):
        return [fields for name, fields in self.calls if name == method]

    def wait(self, condition, seconds=180):
        with self.changed:
            assert self.changed.wait_for(condition, seconds), (self.calls[-5:], self.faults)

    def deliver(self, port, update=None, *, secret=None, body=None):
        """Post to the webhook, as through a proxy that ends TLS. Returns the status."""
        update = update or (None if body else self.pending[0])
        secret = self.webhook["secret_token"] if secret is None else secret
        headers = {"Content-Type": "application/json"}
        headers |= {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        request = urllib.request.Request(
            f"http://127.0.0.1:{port}/hook", body or json.dumps(update).encode(), headers
        )
        try:
            status = (
                urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60).status
            )
        except urllib.error.HTTPError as error:
            status = error.code
        if status == 200 and update in self.pending:
            self.pending.remove(update)
        return status

    def answer(self, token, method, fields):
        """The result, or a Hang. Raises Refusal."""
        if token != TOKEN:
            raise Refusal(401, "Unauthorized")
        if not hasattr(self, f"_{method}"):
            self.faults.append(method)
            raise Refusal(404, "Not Found")
        with self.changed:
            self.calls.append((method, fields))
            failure = self._failures[method].popleft() if self._failures[method] else None
            try:
                if isinstance(failure, Refusal):
                    raise failure
                if failure and not failure.carried_out:
                    return failure
                result = getattr(self, f"_{method}")(**fields)
                return failure or result
            except (Fault, TypeError) as fault:
                self.faults.append((method, getattr(fault, "description", repr(fault)), fields))
                raise fault if isinstance(fault, Fault) else Fault(str(fault)) from None
            finally:
                self.changed.notify_all()

    def _getMe(self):
        return ME | {"can_join_groups": True, "can_read_all_group_messages": self.reads_all}

    def _getUpdates(self, offset=0, limit=100, timeout=0, allowed_updates=None):
        if self.webhook:
            raise Refusal(
                409, "Conflict: can't use getUpdates method while webhook is active; use deleteWebhook first"
            )
        self._allowed = allowed_updates or self._allowed
        self._poller = poller = self._poller + 1

        def ready():
            # An offset hides every lower id, even of an update that comes later.
            self.pending[:] = [u for u in self.pending if u["update_id"] >= offset or u in self._unheard]
            return self.pending

        ready()
        self.changed.notify_all()
        self.changed.wait_for(lambda: poller != self._poller or not self._open or ready(), timeout)
        if poller != self._poller:
            raise Refusal(409, "Conflict: terminated by other getUpdates request")
        self._unheard.clear()
        return self.pending[:limit]

    def _setWebhook(self, url, secret_token="", allowed_updates=None):
        if not url.startswith("https://"):
            raise Refusal(400, "Bad Request: bad webhook: An HTTPS URL must be provided for webhook")
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret_token):
            raise Fault("secret token contains unallowed characters")
        self.webhook, self._allowed = {"url": url, "secret_token": secret_token}, allowed_updates
        return True

    def _deleteWebhook(self):
        self.webhook = None
        return True

    def _setMyCommands(self, commands, scope=None, language_code=""):
        if not re.fullmatch(r"([a-z]{2})?", language_code) or len(commands) > 100:
            raise Fault("invalid language code specified")
        for each in commands:
            if not (
                re.fullmatch(r"[a-z0-9_]{1,32}", each["command"]) and 0 < len(each["description"]) <= 256
            ):
                raise Fault("BOT_COMMAND_INVALID")
        self.commands[(scope or {}).get("type", "default"), language_code] = commands
        return True

    def _chat(self, number):
        chat = self.chats.get(number)
        if chat is None:
            raise Fault("chat not found")
        if chat.moved_to:
            upgraded = "Bad Request: group chat was upgraded to a supergroup chat"
            raise Refusal(400, upgraded, migrate_to_chat_id=chat.moved_to)
        if chat.refusal:
            raise Refusal(403, f"Forbidden: {chat.refusal}")
        return chat

    def _getChatMember(self, chat_id, user_id):
        user = {"id": user_id, "is_bot": False, "first_name": "x"}
        if user_id in self._chat(chat_id).admins:
            return {"status": "creator", "user": user, "is_anonymous": False}
        return {"status": "member", "user": user}

    def _sendChatAction(self, chat_id, action, message_thread_id=None):
        self._chat(chat_id)
        if action != "typing":
            raise Fault("wrong parameter action in request")
        return True

    def _answerCallbackQuery(self, callback_query_id, text=""):
        if self.answers.get(callback_query_id, "") is not None:
            raise Refusal(
                400, "Bad Request: query is too old and response timeout expired or query ID is invalid"
            )
        if len(text) > 200:
            raise Fault("MESSAGE_TOO_LONG")
        self.answers[callback_query_id] = text
        return True

    def _editMessageReplyMarkup(self, chat_id, message_id, reply_markup=None):
        message = next((each for each in self._chat(chat_id).messages if each.id == message_id), None)
        if message is None:
            raise Fault("message to edit not found")
        keyboard = _keyboard(reply_markup)
        if keyboard == message.keyboard:
            raise Refusal(400, "Bad Request: message is not modified")
        message.keyboard = keyboard
        return message.json()

    def _sendMessage(
        self,
        chat_id,
        text="",
        entities=(),
        reply_markup=None,
        reply_parameters=None,
        message_thread_id=None,
        link_preview_options=None,
        disable_notification=False,
    ):
        """There is no `parse_mode` here: the bot sends no markup, and a request with any is a fault."""
        chat, reply_to = self._chat(chat_id), (reply_parameters or {}).get("message_id")
        if not text.strip():
            raise Fault("message text is empty")
        if len(utf16(text)) > 2 * 4_096:
            raise Fault("message is too long")
        if text != text.strip() or re.search("[\x00-\x08\r]", text):
            raise Fault("the text would be altered, and its entities shifted")
        if message_thread_id in chat.lost_topics:
            raise Refusal(400, "Bad Request: message thread not found")
        _check_entities(text, entities)
        keyboard = _keyboard(reply_markup)
        self._keep_rate(chat)
        chat.messages.append(
            Sent(
                next(chat.numbers),
                chat,
                text,
                entities,
                keyboard,
                message_thread_id,
                reply_to,
                disable_notification,
            )
        )
        return chat.last.json()

    def _keep_rate(self, chat):
        now = time.monotonic()
        # "About one a second" allows a short burst. The windows leave a little slack for a busy machine.
        limits = [(chat.id, 3, 2.0), (None, 30, 0.5), *([(chat.id, 20, 59.0)] if chat.id < 0 else [])]
        for key, most, seconds in limits if self.rates else ():
            if len(recent := [each for each in self._sent[key] if now - each < seconds]) >= most:
                self.floods += 1
                wait = ceil(recent[0] + seconds - now)
                raise Refusal(429, f"Too Many Requests: retry after {wait}", retry_after=wait)
        self._sent[chat.id].append(now)
        self._sent[None].append(now)


def _check_entities(text, entities):
    raw = utf16(text)
    if len(entities) > 100:
        raise Fault("too many entities")
    for each in entities:
        start, end = 2 * each["offset"], 2 * (each["offset"] + each["length"])
        if each["type"] not in _STYLES or (each["type"] == "text_link") != ("url" in each):
            raise Fault("can't parse entities: unsupported type")
        if not 0 <= start < end <= len(raw):
            raise Fault("can't parse entities: an entity ends after the end of the text")
        try:
            raw[start:end].decode("utf-16-le")
        except UnicodeDecodeError:
            raise Fault("can't parse entities: an entity ends in the middle of a UTF-16 symbol") from None


def _keyboard(markup):
    rows = (markup or {}).get("inline_keyboard", [])
    if sum(map(len, rows)) > 100 or any(len(row) > 8 for row in rows):
        raise Fault("reply markup is too long")
    for button in (each for row in rows for each in row):
        if not button.get("text") or ("url" in button) == ("callback_data" in button):
            raise Fault("text buttons are unallowed in the inline keyboard")
        if not 0 < len(button.get("callback_data", "-").encode()) <= 64:
            raise Fault("BUTTON_DATA_INVALID")
    return rows


class _Server(ThreadingHTTPServer):
    daemon_threads = True
    request_queue_size = 128

    def handle_error(self, request, client_address):
        """A bot that stops hangs up on its long poll."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        fields = dict(parse_qsl(body, keep_blank_values=True))
        fields = {
            name: json.loads(value) if name in _JSON_FIELDS else value for name, value in fields.items()
        }
        token, _, method = self.path.removeprefix("/bot").partition("/")
        # A stopped bot's last poll may be read late, and must not end that of the bot which replaced it.
        if method == "getUpdates" and select.select([self.connection], [], [], 0)[0]:
            self.close_connection = True
            return
        try:
            status, answer = 200, {"ok": True, "result": self.server.telegram.answer(token, method, fields)}
        except Refusal as refusal:
            status = refusal.status
            answer = {"ok": False, "error_code": status, "description": refusal.description}
            answer |= {"parameters": refusal.parameters} if refusal.parameters else {}
        if isinstance(answer.get("result"), Hang):
            self.close_connection = True
            self.connection.recv(1, socket.MSG_PEEK)
            return
        data = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass
