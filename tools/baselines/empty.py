"""An empty Streamlit app, to compare the first page with. One line shows that it is up."""

import streamlit as st

st.text("Up")
