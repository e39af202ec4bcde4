"""Where the pages meet Streamlit: one v2 component, drawn in a fragment.

Streamlit is told of no pages and no query, so it leaves the address, the history and the title to
the browser's side. ui/web/streamlit.js is the other end.
"""

import hashlib
import json
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import streamlit as st
from streamlit import runtime
from streamlit.components.v1 import declare_component
from streamlit.components.v2.types import ComponentRenderer
from streamlit.runtime.scriptrunner import get_script_run_ctx

from euchre_tutor.ui.hosts.server import new_exchange
from euchre_tutor.ui.parts.screen import ScreenData
from euchre_tutor.ui.runtime.addresses import Address, address, read_address
from euchre_tutor.ui.runtime.exchange import Exchange

_WEB = Path(__file__).parents[1] / "web"
_KEY = "screen"
_LOADER = """
const at = (file) => new URL(`component/%(folder)s/${file}`, location.href).href;
for (const file of %(files)s) {
  const kind = file.endsWith(".js") ? { rel: "modulepreload" } : { rel: "preload", as: "style" };
  if (!document.querySelector(`link[href="${at(file)}"]`)) {
    document.head.append(Object.assign(document.createElement("link"), kind, { href: at(file) }));
  }
}
const loaded = import(at("streamlit.js"));
export default (component) => void loaded.then(({ show }) => show(component));
"""
"""Asks for all the files at once, and not in rounds as each import is found.

It has no `await`, nor has what it imports: both components import it at once, and Safari would hand
it to the second before it had run.
"""


def show() -> None:
    st.set_page_config(page_icon=(_WEB / "icon.svg").read_text(encoding="utf-8"))
    # With no data, and outside the fragment: the browser's way to have the whole script run.
    _component()(key="line", on_reconnect_change=lambda: None)
    _screen()


@st.fragment
def _screen() -> None:
    _component()(key=_KEY, data=_exchange().draw(), on_message_change=_receive)


def _receive() -> None:
    _exchange().receive(st.session_state[_KEY].get("message"))


@st.cache_resource(show_spinner=False)
def _component() -> ComponentRenderer:
    """Inline code would travel with every move, so the component only imports `ui/web`.

    `declare_component` is Streamlit's way to serve a folder. The folder is named after its
    contents, so that a browser never keeps an old release's files.
    """
    contents = b"".join(file.read_bytes() for file in sorted(_WEB.glob("*.*")))
    folder = declare_component(hashlib.sha256(contents).hexdigest()[:12], path=_WEB)
    code = sorted(file.name for file in _WEB.iterdir() if file.suffix in (".js", ".css"))
    loader = _LOADER % {"folder": folder.name, "files": json.dumps(code)}
    return st.components.v2.component("euchre_screen", js=loader, isolate_styles=False)


def _exchange() -> Exchange[ScreenData]:
    if "exchange" not in st.session_state:
        context = get_script_run_ctx()
        session = context.session_id if context else ""
        is_open = partial(runtime.get_instance().is_active_session, session)
        st.session_state.exchange = new_exchange(_first_page(), is_open)
    exchange: Exchange[ScreenData] = st.session_state.exchange
    return exchange


def _first_page() -> Address:
    last_part = urlsplit(st.context.url or "").path.rpartition("/")[2]
    return read_address(last_part) or address("home")
