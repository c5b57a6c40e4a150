"""A chat front end, as far as the server can tell: the official client, and a history that it resends."""

from openai import OpenAI

SYSTEM = {"role": "system", "content": "Write the character's next reply in a fictional chat."}


def client_of(caller):
    return OpenAI(
        api_key=caller.token, base_url="http://localhost/v1", http_client=caller.client, max_retries=0
    )


def user(text):
    return {"role": "user", "content": text}


def assistant(text):
    return {"role": "assistant", "content": text}


class FrontEnd:
    def __init__(self, caller, model="tam", keeps=None, stamps=True, **options):
        """It sends its last `keeps` messages. Without `stamps`, it keeps a reply's first paragraph."""
        self.client, self.model, self.options = client_of(caller), model, options
        self.keeps, self.stamps, self.history = keeps, stamps, []

    def send(self, messages, **options):
        kept = messages[-self.keeps :] if self.keeps else messages
        done = self.client.chat.completions.create(
            model=self.model, messages=[SYSTEM, *kept], **self.options, **options
        )
        self.turn = done.stonelaw
        return done.choices[0].message.content

    def say(self, *lines):
        for line in lines:
            reply = self.send([*self.history, user(line)])
            self.history += [user(line), assistant(reply if self.stamps else reply.partition("\n\n")[0])]
        return reply

    def swipe(self, **options):
        return self.send(self.history[:-1], **options)
