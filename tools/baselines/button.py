"""A bare Streamlit button, to compare a move with."""

import streamlit as st

if st.button("Press"):
    st.session_state.presses = st.session_state.get("presses", 0) + 1
st.text(f"Pressed {st.session_state.get('presses', 0)} times")
