evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: Node
    metadata:
      annotations:
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:51:27Z"
      finalizerManagers: {}
      labels:
        beta.kubernetes.io/arch: amd64
        beta.kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: lab-node
        kubernetes.io/os: linux
      name: lab-node
      uid: 00000008-0000-4000-8000-000000000008
    spec:
      taints:
      - key: node.kubernetes.io/unreachable
      - key: node.kubernetes.io/unreachable
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:58:58Z"
        lastTransitionTime: "2025-01-01T12:00:00Z"
        message: Kubelet stopped posting node status.
        reason: NodeStatusUnknown
        status: Unknown
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:58:58Z"
        lastTransitionTime: "2025-01-01T12:00:00Z"
        message: Kubelet stopped posting node status.
        reason: NodeStatusUnknown
        status: Unknown
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:58:58Z"
        lastTransitionTime: "2025-01-01T12:00:00Z"
        message: Kubelet stopped posting node status.
        reason: NodeStatusUnknown
        status: Unknown
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:58:58Z"
        lastTransitionTime: "2025-01-01T12:00:00Z"
        message: Kubelet stopped posting node status.
        reason: NodeStatusUnknown
        status: Unknown
        type: Ready
      nodeInfo:
        architecture: amd64
        containerRuntimeVersion: containerd://1.6.20
        kernelVersion: 7.3.0-fc-v793
        kubeletVersion: v1.34.3
        operatingSystem: linux
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:09Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:13Z"
      finalizerManagers: {}
      labels: {}
      name: app
      namespace: node-down
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-qpp29
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-qpp29
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:11Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:09Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:11Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:11Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:09Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://709c85925113524b3239a4cf85e029beb5cc8f8ce50dff2a080a52d623191ee8
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Lease.coordination.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:51:37Z"
      finalizerManagers: {}
      labels: {}
      name: lab-node
      namespace: kube-node-lease
      ownerReferences:
      - apiVersion: v1
        blockOwnerDeletion: false
        controller: false
        kind: Node
        name: lab-node
        uid: 00000008-0000-4000-8000-000000000008
      uid: 00000009-0000-4000-8000-000000000009
    spec:
      leaseDurationSeconds: 40
      renewTime: "2025-01-01T11:59:08.951399Z"
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: app
      namespace: node-down
time: "2025-01-01T12:00:00.887196359Z"
