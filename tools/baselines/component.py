"""The least that a component of our kind costs: a button that counts, in a fragment."""

import streamlit as st

_BUTTON = """export default ({ data, parentElement, setTriggerValue }) => {
  parentElement.querySelector("button").onclick = () => setTriggerValue("press", data);
  parentElement.querySelector("output").textContent = data;
};"""


def count() -> None:
    st.session_state.presses += 1


@st.fragment
def counter() -> None:
    button(key="button", data=st.session_state.presses, on_press_change=count)


st.session_state.setdefault("presses", 1)
button = st.components.v2.component(
    "counter", html="<button>Press</button><output></output>", js=_BUTTON, isolate_styles=False
)
counter()
