apiVersion: v2
name: tenantry
description: Multi-tenancy for Kubernetes, enforced by the API server
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.29.0-0"
