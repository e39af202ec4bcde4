"""A tab with no browser: it speaks Streamlit's protocol over a websocket, for the load test."""

import asyncio
import json
import secrets
from collections.abc import Mapping
from itertools import count
from typing import Any, Self

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

_PATIENCE_SECONDS = 60


class RemoteTab:
    def __init__(
        self, port: int, page: str, query: str = "", stored: Mapping[str, str] | None = None
    ) -> None:
        self.data: dict[str, Any] = {}
        """The last `protocol.Reply`."""
        seed = json.dumps({"version": 1, "seed": secrets.token_hex(8)})
        self.storage: dict[str, str | None] = {"seed": seed, **(stored or {})}
        self._port, self._href = port, f"{page}?{query}"
        self._widget = self._fragment = self._script = ""
        self._ids, self._written = count(1), 0

    async def __aenter__(self) -> Self:
        url = f"ws://127.0.0.1:{self._port}/_stcore/stream"
        self._socket = await connect(url, proxy=None, max_size=None, open_timeout=_PATIENCE_SECONDS)
        await self._rerun(None)
        await self.send(open=self._href, stored=self.storage)
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._socket.close()

    async def send(self, **fields: object) -> None:
        """Send one message, and wait for the screen that answers it."""
        envelope = {"id": next(self._ids), "written": self._written}
        envelope |= {"session": self.data["session"], "turn": self.data["turn"]}
        await self._rerun(envelope | fields)
        for write in self.data["writes"]:
            self.storage.update(write["changes"])
            self._written = write["number"]

    async def _rerun(self, message: dict[str, Any] | None) -> None:
        request = BackMsg()
        state = request.rerun_script
        state.SetInParent()
        if message:
            state.page_script_hash, state.fragment_id = self._script, self._fragment
            trigger = json.dumps([{"event": "message", "value": message}])
            widget = f"$$STREAMLIT_INTERNAL_KEY_{self._widget}__events"
            state.widget_states.widgets.add(id=widget, json_trigger_value=trigger)
        await self._socket.send(request.SerializeToString())
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while not (await self._read() and self.data["ack"] == (message and message["id"])):
                continue

    async def _read(self) -> bool:
        """Take in one of Streamlit's messages. True if it held a screen."""
        reply = ForwardMsg.FromString(await self._socket.recv(decode=False))
        if reply.HasField("new_session"):
            self._script = reply.new_session.page_script_hash
        element = reply.delta.new_element
        if element.HasField("exception"):
            raise RuntimeError(element.exception.message)
        if not (element.HasField("bidi_component") and reply.delta.fragment_id):
            return False
        self._widget, self._fragment = element.bidi_component.id, reply.delta.fragment_id
        self.data = json.loads(element.bidi_component.json)
        return True
