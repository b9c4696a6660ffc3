apiVersion: 1

datasources:
  - name: Prometheus
    uid: shadowheap-prometheus
    type: prometheus
    access: proxy
    url: http://prometheus:9090
    isDefault: true
    jsonData:
      # Must equal Prometheus's scrape_interval, or $__rate_interval comes out wrong.
      timeInterval: 5s
