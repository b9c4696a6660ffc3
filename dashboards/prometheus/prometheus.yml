global:
  scrape_interval: 5s
  evaluation_interval: 15s

rule_files:
  - recording-rules.yml
  - alert-rules.yml

scrape_configs:
  - job_name: shadowheap
    sample_limit: 1000
    file_sd_configs:
      - files:
          - targets.yml
