groups:
  - name: tenantry
    rules:
      - alert: TenantryHasNoLeader
        expr: absent(tenantry_leader == 1)
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "Rules are still enforced, but nothing is provisioned or updated."}
      - alert: TenantryCertificateExpiring
        expr: tenantry_certificate_expiry_timestamp_seconds - time() < 7 * 86400
        for: 1h
        labels: {severity: warning}
        annotations: {summary: "The webhook's certificate expires within a week, and has not been renewed."}
      - alert: TenantryWebhookFailing
        expr: sum by (webhook) (rate(tenantry_webhook_seconds_count{result="error"}[5m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "The webhook {{ $labels.webhook }} fails. See the operator's log."}
      - alert: TenantryQueueBacklog
        expr: max by (queue) (tenantry_queue_depth) > 100
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "The queue {{ $labels.queue }} is not catching up."}
      - alert: TenantryObjectNotReady
        expr: max by (kind, name, reason) (tenantry_condition{type="Ready", object_namespace=""}) == 0
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.kind }} {{ $labels.name }} is not ready: {{ $labels.reason }}."}
      - alert: TenantOverBudget
        expr: max by (tenant, resource) (tenantry_quota_used > tenantry_quota_hard)
        for: 15m
        labels: {severity: info}
        annotations: {summary: "Tenant {{ $labels.tenant }} uses more {{ $labels.resource }} than its budget."}
      - alert: TenantNearBudget
        expr: max by (tenant, resource) (tenantry_quota_used / (tenantry_quota_hard > 0)) > 0.9
        for: 15m
        labels: {severity: info}
        annotations: {summary: "Tenant {{ $labels.tenant }} uses over 90% of its {{ $labels.resource }}."}
      # It goes by the last value, as access outlasts its end while the operator is down.
      - alert: TenantAccessOverdue
        expr: last_over_time(min(tenantry_next_access_expiry_timestamp_seconds)[7d:1m]) < time() - 120
        labels: {severity: critical}
        annotations: {summary: "A member's time has passed, and it is still bound. Run tenantry verify."}
      - alert: NetworkPolicyNotEnforced
        expr: max by (reason) (tenantry_network_enforcement{reason!~"Enforcing|Attested"}) == 1
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "Nothing shows that tenants' networks are isolated: {{ $labels.reason }}."}
