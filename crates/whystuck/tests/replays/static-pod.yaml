evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: Pod
    metadata:
      annotations:
        kubernetes.io/config.hash: (withheld)
        kubernetes.io/config.mirror: 3eccf61536b26f434bec3eea5f834bc5
        kubernetes.io/config.seen: (withheld)
        kubernetes.io/config.source: (withheld)
      creationTimestamp: "2025-01-01T11:57:43Z"
      finalizerManagers: {}
      labels: {}
      name: agent-lab-node
      namespace: static-pod
      ownerReferences:
      - apiVersion: v1
        blockOwnerDeletion: false
        controller: true
        kind: Node
        name: lab-node
        uid: 00000002-0000-4000-8000-000000000002
      uid: 00000003-0000-4000-8000-000000000003
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      terminationGracePeriodSeconds: 1
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:58:04Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:57:41Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:58:04Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:58:04Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:57:41Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://22d7820603ff3ebe13332b84fecc2e3be175cf086becfd9172a77550181a07e3
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: agent-lab-node
      namespace: static-pod
time: "2025-01-01T12:00:00.928134513Z"
