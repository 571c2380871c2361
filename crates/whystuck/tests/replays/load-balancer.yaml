evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: Service
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:45Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:58:00Z"
      finalizerManagers:
        service.k8s.aws/resources: kubectl-client-side-apply
        service.kubernetes.io/load-balancer-cleanup: kubectl-client-side-apply
      finalizers:
      - service.kubernetes.io/load-balancer-cleanup
      - service.k8s.aws/resources
      labels: {}
      name: front
      namespace: load-balancer
      uid: 00000002-0000-4000-8000-000000000002
    spec:
      ports:
      - name: ""
        port: 80
        targetPort: 80
      selector: {}
      type: LoadBalancer
question:
  overdue: 2
  topic:
    objects:
    - kind: Service
      name: front
      namespace: load-balancer
time: "2025-01-01T12:00:00.386504389Z"
