evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: Deployment.apps
    metadata:
      annotations:
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:58:48Z"
      finalizerManagers: {}
      labels:
        kustomize.toolkit.fluxcd.io/name: apps
        kustomize.toolkit.fluxcd.io/namespace: flux
      name: api
      namespace: flux
      uid: 00000012-0000-4000-8000-000000000012
    spec:
      replicas: 1
      suspend: false
      template:
        metadata:
          labels:
            app: api
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 1
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:15Z"
        message: Deployment has minimum availability.
        reason: MinimumReplicasAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2025-01-01T11:58:50Z"
        message: ReplicaSet "api-5f9766fb8d" has successfully progressed.
        reason: NewReplicaSetAvailable
        status: "True"
        type: Progressing
      failed: 0
      numberReady: 0
      readyReplicas: 1
  - detail: full
    kind: Kustomization.kustomize.toolkit.fluxcd.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:29Z"
      finalizerManagers: {}
      labels: {}
      name: apps
      namespace: flux
      uid: 00000013-0000-4000-8000-000000000013
    spec:
      suspend: false
      syncPolicy: {}
    status: {}
question:
  overdue: 2
  topic:
    objects:
    - kind: Deployment.apps
      name: api
      namespace: flux
time: "2025-01-01T12:00:00.290863634Z"
