"""Where the pages meet Streamlit: one v2 component, drawn in a fragment."""

import hashlib
from functools import partial
from pathlib import Path

import streamlit as st
from streamlit.components.v1 import declare_component
from streamlit.components.v2.types import ComponentRenderer
from streamlit.navigation.page import StreamlitPage

from ui.exchange import Exchange
from ui.routes import PAGES, Address

WEB = Path(__file__).parent / "web"
_KEY = "screen"
_LOADER = """
export default function (component) {
  import(new URL("%s", location.href)).then((main) => main.show(component));
}
"""


def page_for(name: str) -> StreamlitPage:
    title = "Euchre Tutor" if name == "home" else f"{PAGES[name]} · Euchre Tutor"
    return st.Page(partial(_show, name), title=title, url_path=name, default=name == "home")


@st.cache_resource(show_spinner=False)
def _component() -> ComponentRenderer:
    """Inline code would travel with every move, so the component only imports `ui/web`.

    `declare_component` is Streamlit's way to serve a folder. The folder is named after its
    contents, so that a browser never keeps an old release's files.
    """
    contents = b"".join(file.read_bytes() for file in sorted(WEB.glob("*.*")))
    folder = declare_component(hashlib.sha256(contents).hexdigest()[:12], path=WEB)
    loader = _LOADER % f"component/{folder.name}/main.js"
    return st.components.v2.component("euchre_screen", js=loader, isolate_styles=False)


def _exchange() -> Exchange:
    if "exchange" not in st.session_state:
        st.session_state.exchange = Exchange()
    exchange: Exchange = st.session_state.exchange
    return exchange


def _receive() -> None:
    _exchange().receive(st.session_state[_KEY].get("message"))


@st.fragment
def _show(page: str) -> None:
    exchange = _exchange()
    while True:
        if going := exchange.visit.take_going():
            if going.page != page:
                st.switch_page(page_for(going.page), query_params=going.params)
            if going.params != st.query_params.to_dict():
                st.query_params.from_dict(going.params)
        data = exchange.draw(Address(page, st.query_params.to_dict()))
        if not exchange.visit.going:
            break
    _component()(key=_KEY, data=data, on_message_change=_receive)
