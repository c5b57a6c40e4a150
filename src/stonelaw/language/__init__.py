"""What words mean to the rules, in code alone: no model, no network, and time linear in the text.

Everything that differs between languages is data, which `packs` loads. Spans always index the text as
the caller gave it. Import from the modules themselves, so that nobody pays for one that they do not use.
"""
