"""La Fabrik, a repair game whose flow is written as statecharts. docs/python.md lists what is public."""
