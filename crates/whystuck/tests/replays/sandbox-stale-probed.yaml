evidence:
  discovery:
    broken: {}
    resources: []
  hosts:
    lab-node:
      cni: []
      copies: []
      drivers:
        csi-driver-dead.csi.example.com: >-
          its socket
          /var/lib/kubelet/plugins_registry/csi-driver-dead.csi.example.com-reg.sock refuses connections
        csi-unpublish.csi.example.com: null
        csi-voldata.csi.example.com: null
        dir-not-empty.csi.example.com: null
        mount-hung.csi.example.com: null
        mount-leak-hidden.csi.example.com: null
        mount-leak.csi.example.com: null
        mount-mapped.csi.example.com: null
      gaps: []
      hung:
        "193": gives no answer in 3s
      kernel: 7.3.0-fc-v793
      kubeconfig: /var/tmp/whystuck-lab/kubelet.conf
      kubelet:
        name: kubelet
        pid: 764
        since: "2025-01-01T11:58:52Z"
        state: S
        unit: null
      kubeletRoot: /var/lib/kubelet
      loops: {}
      mayDetachMounts: null
      mounts: []
      name: lab-node
      pods:
        00000001-0000-4000-8000-000000000001:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          containers:
          - finished: "2025-01-01T11:59:24.634049626Z"
            id: f1c8c6b2cc9529a4a1aa392319075d8cefb39e637f1ec6b54a356844fc4aa916
            name: main
            running: false
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: app
          namespace: sandbox-stale
          sandboxes:
          - address: null
            attempt: 0
            id: a1f961488b92161251f903fa054f0584d1b2d1bbd1d08e17bd2daf28708ae6b7
            lost: null
            ready: false
          - address: null
            attempt: 1
            id: 34b1e4582dc03633fa47927f35183c060df3f227708607ac7f2a9dca0db7edb5
            lost: null
            ready: false
          volumes:
          - changed: null
            files: []
            name: kube-api-access-4hqrf
            plugin: kubernetes.io~projected
            record: unread
            strays: []
      processes: {}
      runtime:
        daemon:
          name: containerd
          pid: 79
          since: "2025-01-01T11:58:48Z"
          state: S
          unit: null
        failure: null
        name: containerd
        socket: /run/containerd/containerd.sock
      seen:
      - processes
      - mounts
      - uses
      - folders
      - runtime
      - drivers
      uses: []
  objects:
  - count: 4
    detail: full
    firstTimestamp: "2025-01-01T11:59:25Z"
    involvedObject:
      apiVersion: v1
      kind: Pod
      name: app
      namespace: sandbox-stale
      uid: 00000001-0000-4000-8000-000000000001
    kind: Event
    lastTimestamp: "2025-01-01T11:59:49Z"
    message: "error killing pod: failed to \"KillPodSandbox\" for \"00000001-0000-4000-8000-000000000001\" with KillPodSandboxError: \"rpc error: code = Unknown desc = failed to destroy network for sandbox \\\"a1f961488b92161251f903fa054f0584d1b2d1bbd1d08e17bd2daf28708ae6b7\\\": plugin type=\\\"bridge\\\" failed (delete): no endpoint found for container a1f961488b92161251f903fa054f0584d1b2d1bbd1d08e17bd2daf28708ae6b7\""
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:25Z"
      finalizerManagers: {}
      labels: {}
      name: app.18f662f648b157e6
      namespace: sandbox-stale
      uid: 00000008-0000-4000-8000-000000000008
    reason: FailedKillPod
    source:
      component: kubelet
      host: lab-node
    type: Warning
  - detail: full
    kind: Node
    metadata:
      annotations:
        csi.volume.kubernetes.io/nodeid: (withheld)
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:58:54Z"
      finalizerManagers: {}
      labels:
        beta.kubernetes.io/arch: amd64
        beta.kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: lab-node
        kubernetes.io/os: linux
      name: lab-node
      uid: 00000010-0000-4000-8000-000000000010
    spec:
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:58:54Z"
        lastTransitionTime: "2025-01-01T11:58:54Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:58:54Z"
        lastTransitionTime: "2025-01-01T11:58:54Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:58:54Z"
        lastTransitionTime: "2025-01-01T11:58:54Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:58:54Z"
        lastTransitionTime: "2025-01-01T11:58:54Z"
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
      creationTimestamp: "2025-01-01T11:59:15Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:24Z"
      finalizerManagers: {}
      labels: {}
      name: app
      namespace: sandbox-stale
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-4hqrf
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-4hqrf
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:25Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:15Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:25Z"
        message: "containers with unready status: [main]"
        reason: ContainersNotReady
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:25Z"
        message: "containers with unready status: [main]"
        reason: ContainersNotReady
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:15Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://f1c8c6b2cc9529a4a1aa392319075d8cefb39e637f1ec6b54a356844fc4aa916
        image: lab.test/busybox:1
        name: main
        restartCount: 1
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:24Z"
      phase: Running
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: app
      namespace: sandbox-stale
time: "2025-01-01T12:00:00.360045584Z"
