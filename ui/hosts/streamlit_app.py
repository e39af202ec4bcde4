"""Where the pages meet Streamlit: one v2 component, drawn in a fragment."""

import hashlib
import json
from functools import partial
from pathlib import Path

import streamlit as st
from streamlit.components.v1 import declare_component
from streamlit.components.v2.types import ComponentRenderer
from streamlit.navigation.page import StreamlitPage

from euchre_tutor.ui.runtime.addresses import PAGES, Address
from euchre_tutor.ui.runtime.exchange import Exchange

WEB = Path(__file__).parents[1] / "web"
_KEY = "screen"
_LOADER = """
const at = (file) => new URL(`component/%(folder)s/${file}`, location.href).href;
for (const file of %(files)s) {
  const kind = file.endsWith(".js") ? { rel: "modulepreload" } : { rel: "preload", as: "style" };
  if (!document.querySelector(`link[href="${at(file)}"]`)) {
    document.head.append(Object.assign(document.createElement("link"), kind, { href: at(file) }));
  }
}
export default (await import(at("main.js"))).show;
"""
"""Asks for all the files at once, and not in rounds as each import is found."""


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
    code = sorted(file.name for file in WEB.iterdir() if file.suffix in (".js", ".css"))
    loader = _LOADER % {"folder": folder.name, "files": json.dumps(code)}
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
