evidence:
  answered:
  - logs: lab-node
  discovery:
    broken: {}
    resources: []
  failed:
  - - host: lab-node
    - untried
  objects:
  - detail: full
    kind: Node
    metadata:
      annotations:
        csi.volume.kubernetes.io/nodeid: (withheld)
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:58:59Z"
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
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:58:59Z"
        lastTransitionTime: "2025-01-01T11:58:59Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:58:59Z"
        lastTransitionTime: "2025-01-01T11:58:59Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:58:59Z"
        lastTransitionTime: "2025-01-01T11:58:59Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:58:59Z"
        lastTransitionTime: "2025-01-01T11:58:59Z"
        message: kubelet is posting ready status
        reason: KubeletReady
        status: "True"
        type: Ready
      nodeInfo:
        architecture: amd64
        containerRuntimeVersion: containerd://1.6.20
        kernelVersion: 7.3.0-fc-v793
        kubeletVersion: v1.34.3
        operatingSystem: linux
  - detail: full
    kind: PersistentVolume
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:24Z"
      finalizerManagers: {}
      finalizers:
      - kubernetes.io/pv-protection
      labels: {}
      name: mount-hung
      uid: 00000009-0000-4000-8000-000000000009
    spec:
      claimRef:
        apiVersion: v1
        kind: PersistentVolumeClaim
        name: data
        namespace: mount-hung
        uid: 00000010-0000-4000-8000-000000000010
      csi:
        driver: mount-hung.csi.example.com
        volumeHandle: vol-mount-hung
      persistentVolumeReclaimPolicy: Retain
    status:
      phase: Bound
  - detail: full
    kind: PersistentVolumeClaim
    metadata:
      annotations:
        pv.kubernetes.io/bind-completed: "yes"
      creationTimestamp: "2025-01-01T11:59:24Z"
      finalizerManagers: {}
      finalizers:
      - kubernetes.io/pvc-protection
      labels: {}
      name: data
      namespace: mount-hung
      uid: 00000010-0000-4000-8000-000000000010
    spec:
      volumeName: mount-hung
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:25Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:30Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: mount-hung
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /data
          name: data
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-clkr4
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-clkr4
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:30Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:25Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:30Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:30Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:25Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://0d1d71dc1a56c32de71e88fb1fdb638d03196a0a76b398a5e7d6b3693dc69a01
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:29Z"
      phase: Failed
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: db
      namespace: mount-hung
time: "2025-01-01T12:00:00.768445753Z"
