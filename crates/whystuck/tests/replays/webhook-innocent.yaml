evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: ConfigMap
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:40Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:57:52Z"
      finalizerManagers:
        webhook-innocent.example.com/archive: kubectl-client-side-apply
      finalizers:
      - webhook-innocent.example.com/archive
      labels: {}
      name: notes
      namespace: webhook-innocent
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      suspend: false
      syncPolicy: {}
    status: {}
question:
  overdue: 2
  topic:
    objects:
    - kind: ConfigMap
      name: notes
      namespace: webhook-innocent
time: "2025-01-01T12:00:00.481566563Z"
