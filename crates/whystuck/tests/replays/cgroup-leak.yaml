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
      creationTimestamp: "2025-01-01T11:58:57Z"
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
      - lastHeartbeatTime: "2025-01-01T11:58:57Z"
        lastTransitionTime: "2025-01-01T11:58:57Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:58:57Z"
        lastTransitionTime: "2025-01-01T11:58:57Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:58:57Z"
        lastTransitionTime: "2025-01-01T11:58:57Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:58:57Z"
        lastTransitionTime: "2025-01-01T11:58:57Z"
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
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:18Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:22Z"
      finalizerManagers: {}
      labels: {}
      name: app
      namespace: cgroup-leak
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-7xmsj
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-7xmsj
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:22Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:18Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:22Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:22Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:18Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://a40663aa410151b7bec0f1f1e81887cee768d1a5b970e5f55d161bb24d23da32
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:21Z"
      phase: Failed
  observations:
  - about:
      container: null
      key:
        kind: Pod
        name: app
        namespace: cgroup-leak
      uid: 00000001-0000-4000-8000-000000000001
      volume: null
    fact:
      count: 24
      detail: "\"Failed to delete cgroup paths\" cgroupName=[\"kubepods\",\"besteffort\",\"pod00000001-0000-4000-8000-000000000001\"] err=\"unable to destroy cgroup paths for cgroup [kubepods besteffort pod00000001-0000-4000-8000-000000000001] : Failed to remove paths: map[cpu:/sys/fs/cgroup/cpu/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001 memory:/sys/fs/cgroup/memory/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001 pids:/sys/fs/cgroup/pids/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001]\""
      logged:
      - 12-31 16:18:29
      - 12-31 16:19:03
      source: the kubelet's log on lab-node
    meaning:
      also: null
      cause: cgroup-leaked
      culprit: null
      state: null
      summary: the pod's cgroup can't be removed, since something is still in it
      weak: false
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: app
      namespace: cgroup-leak
time: "2025-01-01T12:00:00.801036292Z"
