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
      creationTimestamp: "2025-01-01T11:59:00Z"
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
      - lastHeartbeatTime: "2025-01-01T11:59:00Z"
        lastTransitionTime: "2025-01-01T11:59:00Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:59:00Z"
        lastTransitionTime: "2025-01-01T11:59:00Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:59:00Z"
        lastTransitionTime: "2025-01-01T11:59:00Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:59:00Z"
        lastTransitionTime: "2025-01-01T11:59:00Z"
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
      creationTimestamp: "2025-01-01T11:59:20Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:25Z"
      finalizerManagers: {}
      labels: {}
      name: app
      namespace: mount-busy
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-cpt4w
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-cpt4w
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:26Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:20Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:26Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:26Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:20Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://cef715a14dc90d0792fcd2eccefa1d6cf3849053635d07a38ceae6b7db9975df
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:25Z"
      phase: Failed
  observations:
  - about:
      container: null
      key:
        kind: Pod
        name: app
        namespace: mount-busy
      uid: 00000001-0000-4000-8000-000000000001
      volume: kube-api-access-cpt4w
    fact:
      count: 7
      detail: "Operation for \"{volumeName:kubernetes.io/projected/00000001-0000-4000-8000-000000000001-kube-api-access-cpt4w podName:00000001-0000-4000-8000-000000000001 nodeName:}\" failed. No retries permitted until 2026-12-31 16:18:26.696472768 +0000 UTC m=+27.950454852 (durationBeforeRetry 500ms). Error: UnmountVolume.TearDown failed for volume \"kube-api-access-cpt4w\" (UniqueName: \"kubernetes.io/projected/00000001-0000-4000-8000-000000000001-kube-api-access-cpt4w\") pod \"00000001-0000-4000-8000-000000000001\" (UID: \"00000001-0000-4000-8000-000000000001\") : unmount failed: exit status 32 Unmounting arguments: /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~projected/kube-api-access-cpt4w Output: umount: /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~projected/kube-api-access-cpt4w: target is busy."
      logged:
      - 12-31 16:18:26
      - 12-31 16:18:57
      source: the kubelet's log on lab-node
    meaning:
      also: null
      cause: mount-busy
      culprit: kube-api-access-cpt4w
      state: null
      summary: >-
        volume kube-api-access-cpt4w can't be unmounted, since a process or a nested
        mount keeps it busy
      weak: false
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: app
      namespace: mount-busy
time: "2025-01-01T12:00:00.360953641Z"
