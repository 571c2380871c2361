evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: Secret
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:40Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:58:22Z"
      finalizerManagers:
        hostile.example.com/hold: kubectl-client-side-apply
      finalizers:
      - hostile.example.com/hold
      labels: {}
      name: login
      namespace: hostile
      uid: 00000002-0000-4000-8000-000000000002
    spec:
      suspend: false
      syncPolicy: {}
    status: {}
question:
  overdue: 2
  topic:
    objects:
    - kind: Secret
      name: login
      namespace: hostile
time: "2025-01-01T12:00:00.13084362Z"
