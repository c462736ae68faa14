# Example Prometheus alert rules. They assume a scrape job named rushgate.
# docs/operations.md says what to do when a part fails.
groups:
  - name: rushgate
    rules:
      - alert: RushgateAuditMismatch
        expr: max by (campaign) (rushgate_audit_mismatch) == 1
        labels: { severity: critical }
        annotations:
          summary: "The records of campaign {{ $labels.campaign }} disagree."

      - alert: RushgateAuditCannotRun
        expr: max by (campaign) (rushgate_audit_unfinished) == 1
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "The audit of campaign {{ $labels.campaign }} cannot be finished. Its Audit tab has the cause."

      - alert: RushgateStillPaused
        expr: max by (campaign) (rushgate_audit_paused) == 1
        labels: { severity: warning }
        annotations:
          summary: "Campaign {{ $labels.campaign }} passes its audit again, and waits to be resumed."

      - alert: RushgateNodeDown
        expr: up{job="rushgate"} == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: RushgateDatabaseDown
        expr: rushgate_database_up == 0
        for: 30s
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot commit. Check the database and its disk."

      - alert: RushgateNoWorker
        expr: max(rushgate_workers) == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "No worker is running, so refunds, webhooks and audits wait."

      - alert: RushgateHoldsLate
        expr: max(rushgate_holds_late_seconds) > 30
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "Holds are not ending, so stock is off sale. Look for failed commands in a worker's log."

      - alert: RushgateRedisDown
        expr: rushgate_redis_up == 0
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} sells without Redis, more slowly. Its log has the cause."

      - alert: RushgateRedisEvicts
        expr: max(rushgate_redis_evicting) == 1
        labels: { severity: warning }
        annotations:
          summary: "Set Redis's maxmemory-policy to noeviction."

      - alert: RushgateShedding
        expr: >-
          sum(rate(rushgate_answers_total{status=~"202|5.."}[1m]))
          / sum(rate(rushgate_answers_total[1m])) > 0.001
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "More than 0.1% of requests get no final answer."

      - alert: RushgateSlow
        expr: >-
          histogram_quantile(0.99,
          sum by (le, route) (rate(rushgate_answer_seconds_bucket{
          route=~"placeOrder|placeBid|startBargain|helpBargain|makeDraw"}[1m]))) > 0.5
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.route }} takes over 500 ms at p99. Look at batch times, and switch on the waiting room."

      - alert: RushgateOutboxLate
        expr: max by (lane) (rushgate_outbox_late_seconds{lane!~"bulk:.*"}) > 300
        labels: { severity: warning }
        annotations:
          summary: "Jobs in {{ $labels.lane }} are over five minutes late. Check the provider or endpoint, or add a worker."

      - alert: RushgateBeaconOverdue
        expr: max by (campaign) (rushgate_beacon_overdue) == 1
        labels: { severity: warning }
        annotations:
          summary: "The ballot of {{ $labels.campaign }} waits for its beacon. Check that workers reach RUSHGATE_BEACON_URLS."

      - alert: RushgateRefundFailed
        expr: max(rushgate_failed_refunds) > 0
        labels: { severity: warning }
        annotations:
          summary: "A refund waits for you. Retry it in the console, or return the money by hand."

      - alert: RushgateUnknownPayment
        expr: max(rushgate_unknown_payments) > 0
        labels: { severity: warning }
        annotations:
          summary: "Money arrived for a payment that Rushgate does not know. Settle it in the console."
