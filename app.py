"""Streamlit's entry: page set-up and navigation."""

if __name__ == "__main__":  # the coach's worker processes import this file, and need none of it
    import streamlit as st

    from euchre_tutor.ui.hosts.streamlit_app import WEB, page_for
    from euchre_tutor.ui.runtime.addresses import PAGES

    st.set_page_config(page_icon=(WEB / "icon.svg").read_text(encoding="utf-8"), layout="wide")
    st.navigation([page_for(name) for name in PAGES], position="hidden").run()
