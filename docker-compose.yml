# The demo, Prometheus and Grafana: docker compose up, then http://localhost:3000
services:
  demo:
    build: .
    # Prometheus is in another container, which cannot reach this one's loopback.
    command: ["demo", "--host", "0.0.0.0", "--port", "7470"]
    init: true
    ports:
      - "127.0.0.1:7470:7470"

  prometheus:
    image: prom/prometheus:v3.16.0
    ports:
      - "127.0.0.1:9090:9090"
    volumes:
      - ./dashboards/prometheus:/etc/prometheus:ro
    extra_hosts:
      - "host.docker.internal:host-gateway"

  grafana:
    image: grafana/grafana:13.2.3
    depends_on:
      - prometheus
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_ANONYMOUS_ORG_ROLE: Viewer
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/shadowheap/dashboards/heap.json
      # Prometheus support is a plugin, and a failed update at start would blank every panel.
      GF_PLUGINS_PREINSTALL_AUTO_UPDATE: "false"
    ports:
      - "127.0.0.1:3000:3000"
    volumes:
      - ./dashboards/provisioning/datasources:/etc/grafana/provisioning/datasources:ro
      - ./dashboards/provisioning/dashboards:/etc/grafana/provisioning/dashboards:ro
      - ./dashboards/json:/etc/shadowheap/dashboards:ro
