"""Plain Streamlit apps that the benchmarks measure beside ours."""
