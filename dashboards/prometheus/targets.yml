# The agents to scrape. Prometheus rereads this file when it changes.
- targets:
    - demo:7470
    # - host.docker.internal:7471
