"""The server: HTTP routes over a SQL store. A process keeps no state that it cannot lose."""
