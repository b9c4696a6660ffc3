# promtool test rules rules-test.yml
# Each test holds one JVM that must fire, first too soon and then in time, beside those that must not.
rule_files:
  - ../prometheus/recording-rules.yml
  - ../prometheus/alert-rules.yml
evaluation_interval: 1m
group_eval_order: [shadowheap.recordings, shadowheap.application, shadowheap.agent]

tests:
  - name: rates are those of the shadow heap, and early promotion leaves out objects of full age
    interval: 1m
    input_series:
      - series: 'shadowheap_allocated_bytes_total{job="j", instance="a", application="shop", heap="shadow"}'
        values: 0+6000x20
      - series: 'shadowheap_allocated_bytes_total{job="j", instance="a", application="shop", heap="real"}'
        values: 0+9000x20
      - series: 'shadowheap_promoted_bytes_total{job="j", instance="a", application="shop", heap="shadow"}'
        values: 0+420x20
      - series: 'shadowheap_tenured_bytes_total{job="j", instance="a", application="shop", heap="shadow", reason="overflow"}'
        values: 0+60x20
      - series: 'shadowheap_tenured_bytes_total{job="j", instance="a", application="shop", heap="shadow", reason="dynamic_age"}'
        values: 0+120x20
      - series: 'shadowheap_tenured_bytes_total{job="j", instance="a", application="shop", heap="shadow", reason="age"}'
        values: 0+240x20
    promql_expr_test:
      - expr: round(instance:shadowheap_allocated_bytes:rate5m)
        eval_time: 15m
        exp_samples: [{labels: '{job="j", instance="a", application="shop"}', value: 100}]
      - expr: round(instance:shadowheap_promoted_bytes:rate5m)
        eval_time: 15m
        exp_samples: [{labels: '{job="j", instance="a", application="shop"}', value: 7}]
      - expr: round(instance:shadowheap_promoted_early_bytes:rate5m)
        eval_time: 15m
        exp_samples: [{labels: '{job="j", instance="a", application="shop"}', value: 3}]

  - name: premature promotion
    interval: 1m
    input_series:
      - series: 'shadowheap_allocated_bytes_total{job="j", instance="overflowing", application="shop", heap="shadow"}'
        values: 0+1e9x40
      - series: 'shadowheap_tenured_bytes_total{job="j", instance="overflowing", application="shop", heap="shadow", reason="overflow"}'
        values: 0+1e8x40
      - series: 'shadowheap_allocated_bytes_total{job="j", instance="restarted", application="shop", heap="shadow"}'
        values: 0+1e9x14 0+1e9x25
      - series: 'shadowheap_tenured_bytes_total{job="j", instance="restarted", application="shop", heap="shadow", reason="overflow"}'
        values: 9e9+4e7x14 0+4e7x25
      - series: 'shadowheap_allocated_bytes_total{job="j", instance="idle", application="shop", heap="shadow"}'
        values: 0+1000x40
      - series: 'shadowheap_tenured_bytes_total{job="j", instance="idle", application="shop", heap="shadow", reason="overflow"}'
        values: 0+900x40
    alert_rule_test:
      - {alertname: ShadowheapPrematurePromotion, eval_time: 10m, exp_alerts: []}
      - alertname: ShadowheapPrematurePromotion
        eval_time: 30m
        exp_alerts:
          - exp_labels: {job: j, instance: overflowing, application: shop, severity: warning}
            exp_annotations:
              summary: shop promotes 10% of what it allocates early
              description: The survivor space is too small for what lives through a collection. The site table shows whose objects they are.

  - name: the old generation growing after collections
    interval: 1m
    input_series:
      - series: 'shadowheap_space_used_bytes{job="j", instance="leaking", application="shop", heap="real", space="old"}'
        values: 1e8+1048576x150
      - series: 'shadowheap_collections_total{job="j", instance="leaking", application="shop", heap="real", kind="full"}'
        values: 0+1x150
      - series: 'shadowheap_watched_seconds{job="j", instance="leaking", application="shop"}'
        values: 0+60x150
      - series: 'shadowheap_space_used_bytes{job="j", instance="level", application="shop", heap="real", space="old"}'
        values: 1e8+0x150
      - series: 'shadowheap_collections_total{job="j", instance="level", application="shop", heap="real", kind="full"}'
        values: 0+1x150
      - series: 'shadowheap_watched_seconds{job="j", instance="level", application="shop"}'
        values: 0+60x150
      - series: 'shadowheap_space_used_bytes{job="j", instance="uncollected", application="shop", heap="real", space="old"}'
        values: 1e8+1048576x150
      - series: 'shadowheap_collections_total{job="j", instance="uncollected", application="shop", heap="real", kind="full"}'
        values: 0+0x150
      - series: 'shadowheap_watched_seconds{job="j", instance="uncollected", application="shop"}'
        values: 0+60x150
      - series: 'shadowheap_space_used_bytes{job="j", instance="vast", application="shop", heap="real", space="old"}'
        values: 1e10+1048576x150
      - series: 'shadowheap_collections_total{job="j", instance="vast", application="shop", heap="real", kind="full"}'
        values: 0+1x150
      - series: 'shadowheap_watched_seconds{job="j", instance="vast", application="shop"}'
        values: 0+60x150
      - series: 'shadowheap_space_used_bytes{job="j", instance="restarted", application="shop", heap="real", space="old"}'
        values: 1e8+0x39 1e7+4e6x110
      - series: 'shadowheap_collections_total{job="j", instance="restarted", application="shop", heap="real", kind="full"}'
        values: 0+1x39 0+1x110
      - series: 'shadowheap_watched_seconds{job="j", instance="restarted", application="shop"}'
        values: 0+60x39 0+60x110
    alert_rule_test:
      - {alertname: ShadowheapOldGenerationGrowing, eval_time: 110m, exp_alerts: []}
      - alertname: ShadowheapOldGenerationGrowing
        eval_time: 130m
        exp_alerts:
          - exp_labels: {job: j, instance: leaking, application: shop, severity: warning}
            exp_annotations:
              summary: shop keeps 30MiB more after old collections than half an hour ago
              description: This is a leak, or a cache still filling. Live bytes by site show which.

  - name: the model drifting
    interval: 1m
    input_series:
      - series: 'shadowheap_drift_within_tolerance{job="j", instance="drifting", application="shop", quantity="promoted"}'
        values: 0+0x40
      - series: 'shadowheap_drift_window_bytes{job="j", instance="drifting", application="shop", quantity="promoted", heap="real"}'
        values: 1e8+0x40
      - series: 'shadowheap_collections_total{job="j", instance="drifting", application="shop", heap="real", kind="young"}'
        values: 0+9x40
      - series: 'shadowheap_drift_within_tolerance{job="j", instance="agreeing", application="shop", quantity="promoted"}'
        values: 1+0x40
      - series: 'shadowheap_drift_window_bytes{job="j", instance="agreeing", application="shop", quantity="promoted", heap="real"}'
        values: 1e8+0x40
      - series: 'shadowheap_collections_total{job="j", instance="agreeing", application="shop", heap="real", kind="young"}'
        values: 0+9x40
      - series: 'shadowheap_drift_within_tolerance{job="j", instance="tiny", application="shop", quantity="promoted"}'
        values: 0+0x40
      - series: 'shadowheap_drift_window_bytes{job="j", instance="tiny", application="shop", quantity="promoted", heap="real"}'
        values: 1e6+0x40
      - series: 'shadowheap_collections_total{job="j", instance="tiny", application="shop", heap="real", kind="young"}'
        values: 0+9x40
      - series: 'shadowheap_drift_within_tolerance{job="j", instance="idle", application="shop", quantity="promoted"}'
        values: 0+0x40
      - series: 'shadowheap_drift_window_bytes{job="j", instance="idle", application="shop", quantity="promoted", heap="real"}'
        values: 1e8+0x40
      - series: 'shadowheap_collections_total{job="j", instance="idle", application="shop", heap="real", kind="young"}'
        values: 9+0x40
    alert_rule_test:
      - {alertname: ShadowheapModelDrifting, eval_time: 10m, exp_alerts: []}
      - alertname: ShadowheapModelDrifting
        eval_time: 30m
        exp_alerts:
          - exp_labels: {job: j, instance: drifting, application: shop, severity: info, quantity: promoted}
            exp_annotations:
              summary: The shadow heap of shop disagrees with the JVM on bytes promoted
              description: Trust the real figures over the shadow's and the sites'. A smaller sample= interval may close the gap.

  - name: samples dropped
    interval: 1m
    input_series:
      - series: 'shadowheap_agent_samples_dropped_total{job="j", instance="dropping", application="shop"}'
        values: 0+100x30
      - series: 'shadowheap_agent_samples_followed_total{job="j", instance="dropping", application="shop"}'
        values: 0+900x30
      - series: 'shadowheap_agent_samples_dropped_total{job="j", instance="restarted", application="shop"}'
        values: 5000+0x9 0+0x20
      - series: 'shadowheap_agent_samples_followed_total{job="j", instance="restarted", application="shop"}'
        values: 0+900x9 0+900x20
      - series: 'shadowheap_agent_samples_dropped_total{job="j", instance="idle", application="shop"}'
        values: 0+5x30
      - series: 'shadowheap_agent_samples_followed_total{job="j", instance="idle", application="shop"}'
        values: 0+5x30
    alert_rule_test:
      - {alertname: ShadowheapSamplesDropped, eval_time: 8m, exp_alerts: []}
      - alertname: ShadowheapSamplesDropped
        eval_time: 20m
        exp_alerts:
          - exp_labels: {job: j, instance: dropping, application: shop, severity: info}
            exp_annotations:
              summary: The agent in shop drops 10% of its samples
              description: It cannot keep up. Use sample=auto or a larger interval, or give the JVM more CPU.

  - name: late sweeps
    interval: 1m
    input_series:
      - series: 'shadowheap_agent_late_sweeps_total{job="j", instance="late", application="shop"}'
        values: 0+30x30
      - series: 'shadowheap_agent_sweeps_total{job="j", instance="late", application="shop"}'
        values: 0+60x30
      - series: 'shadowheap_agent_late_sweeps_total{job="j", instance="restarted", application="shop"}'
        values: 500+1x9 0+1x20
      - series: 'shadowheap_agent_sweeps_total{job="j", instance="restarted", application="shop"}'
        values: 900+60x9 0+60x20
      - series: 'shadowheap_agent_late_sweeps_total{job="j", instance="idle", application="shop"}'
        values: 0+1x30
      - series: 'shadowheap_agent_sweeps_total{job="j", instance="idle", application="shop"}'
        values: 0+1x30
    alert_rule_test:
      - {alertname: ShadowheapSweepsLate, eval_time: 8m, exp_alerts: []}
      - alertname: ShadowheapSweepsLate
        eval_time: 20m
        exp_alerts:
          - exp_labels: {job: j, instance: late, application: shop, severity: info}
            exp_annotations:
              summary: 50% of the agent's sweeps in shop span several collections
              description: Ages at death are blurred. A larger young generation or more CPU gives the agent time between collections.

  - name: a leak
    interval: 1m
    input_series:
      - series: 'shadowheap_leak_growth_bytes_per_second{job="j", instance="leaking", application="shop", site="Log.add:7", class="Entry"}'
        values: 2048x90
      - series: 'shadowheap_leak_time_until_full_seconds{job="j", instance="leaking", application="shop"}'
        values: 90000-60x90
      - series: 'shadowheap_leak_growth_bytes_per_second{job="j", instance="pausing", application="shop", site="Log.add:7", class="Entry"}'
        values: 2048x30 stale _x5 2048x55
      - series: 'shadowheap_leak_time_until_full_seconds{job="j", instance="pausing", application="shop"}'
        values: 90000x30 stale _x5 90000x55
      - series: 'shadowheap_leak_growth_bytes_per_second{job="j", instance="filled-its-cache", application="shop", site="Log.add:7", class="Entry"}'
        values: 2048x40 stale
      - series: 'shadowheap_leak_time_until_full_seconds{job="j", instance="filled-its-cache", application="shop"}'
        values: 90000x40 stale
      - series: 'shadowheap_leak_growth_bytes_per_second{job="j", instance="years-to-go", application="shop", site="Log.add:7", class="Entry"}'
        values: 2048x90
      - series: 'shadowheap_leak_time_until_full_seconds{job="j", instance="years-to-go", application="shop"}'
        values: 1e8x90
    alert_rule_test:
      - {alertname: ShadowheapLeakSuspected, eval_time: 55m, exp_alerts: []}
      - alertname: ShadowheapLeakSuspected
        eval_time: 65m
        exp_alerts:
          - exp_labels: {job: j, instance: leaking, application: shop, site: "Log.add:7", class: Entry, severity: warning}
            exp_annotations:
              summary: shop leaks 2kiB/s of Entry at Log.add:7
              description: At this rate the heap is full within a week. The page's Leaks view and shadowheap report give the call stack.
          - exp_labels: {job: j, instance: pausing, application: shop, site: "Log.add:7", class: Entry, severity: warning}
            exp_annotations:
              summary: shop leaks 2kiB/s of Entry at Log.add:7
              description: At this rate the heap is full within a week. The page's Leaks view and shadowheap report give the call stack.

  - name: a stale snapshot
    interval: 1m
    input_series:
      - series: 'shadowheap_watched_seconds{job="j", instance="stuck", application="shop"}'
        values: 0+60x5 300+0x24
      - series: 'shadowheap_watched_seconds{job="j", instance="restarted", application="shop"}'
        values: 0+60x9 0+60x20
      - series: 'shadowheap_watched_seconds{job="j", instance="gone", application="shop"}'
        values: 0+60x12 stale
    alert_rule_test:
      - {alertname: ShadowheapSnapshotStale, eval_time: 12m, exp_alerts: []}
      - alertname: ShadowheapSnapshotStale
        eval_time: 20m
        exp_alerts:
          - exp_labels: {job: j, instance: stuck, application: shop, severity: warning}
            exp_annotations:
              summary: The agent in shop answers scrapes with old figures
              description: Its thread has stopped or is starved. The JVM's stderr has a line from shadowheap if it gave up.
