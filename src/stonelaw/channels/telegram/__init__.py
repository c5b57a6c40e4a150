"""A world as a Telegram bot.

update -> inbox -> its chat's lane -> desk -> outbox -> courier
"""
