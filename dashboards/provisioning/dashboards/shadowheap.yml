apiVersion: 1

providers:
  - name: shadowheap
    type: file
    allowUiUpdates: false
    options:
      path: /etc/shadowheap/dashboards
