"""Streamlit's entry."""

if __name__ == "__main__":  # the coach's worker processes import this file, and need none of it
    from euchre_tutor.ui.hosts.streamlit_app import show

    show()
