# For the alerts and for long-range queries. The dashboards do not depend on these.
groups:
  - name: shadowheap.recordings
    rules:
      - record: instance:shadowheap_allocated_bytes:rate5m
        expr: sum by (job, instance, application) (rate(shadowheap_allocated_bytes_total{heap="shadow"}[5m]))

      - record: instance:shadowheap_promoted_bytes:rate5m
        expr: sum by (job, instance, application) (rate(shadowheap_promoted_bytes_total{heap="shadow"}[5m]))

      # Promoted before MaxTenuringThreshold.
      - record: instance:shadowheap_promoted_early_bytes:rate5m
        expr: |
          sum by (job, instance, application) (
            rate(shadowheap_tenured_bytes_total{heap="shadow", reason=~"overflow|dynamic_age"}[5m])
          )

      # The lowest occupancy of a half hour in which the old generation was collected: close to its live set.
      - record: instance:shadowheap_old_floor_bytes:min30m
        expr: |
          min by (job, instance, application) (min_over_time(shadowheap_space_used_bytes{heap="real", space="old"}[30m]))
          and
          sum by (job, instance, application) (increase(shadowheap_collections_total{heap="real", kind!="young"}[30m])) > 0
