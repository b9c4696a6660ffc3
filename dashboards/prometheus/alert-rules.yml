# Each ratio has a floor on its size, so that an idle JVM raises nothing.
groups:
  - name: shadowheap.application
    rules:
      - alert: ShadowheapPrematurePromotion
        expr: |
          instance:shadowheap_promoted_early_bytes:rate5m / instance:shadowheap_allocated_bytes:rate5m > 0.05
          and
          instance:shadowheap_allocated_bytes:rate5m > 2 ^ 20
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.application }} promotes {{ $value | humanizePercentage }} of what it allocates early"
          description: The survivor space is too small for what lives through a collection. The site table shows whose objects they are.

      # The first hour and a half is left out: the earlier floor would be the heap at start-up.
      - alert: ShadowheapOldGenerationGrowing
        expr: |
          instance:shadowheap_old_floor_bytes:min30m - instance:shadowheap_old_floor_bytes:min30m offset 30m > 16 * 2 ^ 20
          and
          instance:shadowheap_old_floor_bytes:min30m > 1.05 * instance:shadowheap_old_floor_bytes:min30m offset 30m
          and on (job, instance)
          shadowheap_watched_seconds > 90 * 60
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.application }} keeps {{ $value | humanize1024 }}B more after old collections than half an hour ago"
          description: This is a leak, or a cache still filling. Live bytes by site show which.

      # A suspect that pauses drops out until it grows again, which must not restart the hour.
      - alert: ShadowheapLeakSuspected
        expr: |
          max_over_time(shadowheap_leak_growth_bytes_per_second[10m])
          and on (job, instance)
          min_over_time(shadowheap_leak_time_until_full_seconds[10m]) < 7 * 24 * 3600
        for: 1h
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.application }} leaks {{ $value | humanize1024 }}B/s of {{ $labels.class }} at {{ $labels.site }}"
          description: At this rate the heap is full within a week. The page's Leaks view and shadowheap report give the call stack.

  - name: shadowheap.agent
    rules:
      # The agent applies the tolerances. Its window moves only with collections, so an idle JVM's is old news.
      - alert: ShadowheapModelDrifting
        expr: |
          shadowheap_drift_within_tolerance == 0
          and on (job, instance, quantity)
          shadowheap_drift_window_bytes > 16 * 2 ^ 20
          and on (job, instance)
          rate(shadowheap_collections_total{heap="real"}[10m]) > 0
        for: 15m
        labels:
          severity: info
        annotations:
          summary: "The shadow heap of {{ $labels.application }} disagrees with the JVM on bytes {{ $labels.quantity }}"
          description: Trust the real figures over the shadow's and the sites'. A smaller sample= interval may close the gap.

      - alert: ShadowheapSamplesDropped
        expr: |
          rate(shadowheap_agent_samples_dropped_total[5m])
            / (rate(shadowheap_agent_samples_dropped_total[5m]) + rate(shadowheap_agent_samples_followed_total[5m]) > 1)
          > 0.01
        for: 10m
        labels:
          severity: info
        annotations:
          summary: "The agent in {{ $labels.application }} drops {{ $value | humanizePercentage }} of its samples"
          description: It cannot keep up. Use sample=auto or a larger interval, or give the JVM more CPU.

      - alert: ShadowheapSweepsLate
        expr: |
          increase(shadowheap_agent_late_sweeps_total[5m]) / (increase(shadowheap_agent_sweeps_total[5m]) > 20) > 0.25
        for: 10m
        labels:
          severity: info
        annotations:
          summary: "{{ $value | humanizePercentage }} of the agent's sweeps in {{ $labels.application }} span several collections"
          description: Ages at death are blurred. A larger young generation or more CPU gives the agent time between collections.

      - alert: ShadowheapSnapshotStale
        expr: changes(shadowheap_watched_seconds[5m]) == 0 and shadowheap_watched_seconds
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "The agent in {{ $labels.application }} answers scrapes with old figures"
          description: Its thread has stopped or is starved. The JVM's stderr has a line from shadowheap if it gave up.
