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
      creationTimestamp: "2025-01-01T11:58:58Z"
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
      - lastHeartbeatTime: "2025-01-01T11:58:58Z"
        lastTransitionTime: "2025-01-01T11:58:58Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:58:58Z"
        lastTransitionTime: "2025-01-01T11:58:58Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:58:58Z"
        lastTransitionTime: "2025-01-01T11:58:58Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:58:58Z"
        lastTransitionTime: "2025-01-01T11:58:58Z"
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
      creationTimestamp: "2025-01-01T11:59:28Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:31Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: csi-voldata
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /data
          name: data
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-kwvjm
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-kwvjm
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:30Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:28Z"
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
      - lastTransitionTime: "2025-01-01T11:59:28Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://878096153be712da89f33bb31e1925964c9a316e6190a839346d17d0273b01a9
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:30Z"
      phase: Failed
  observations:
  - about:
      container: null
      key:
        kind: Pod
        name: db
        namespace: csi-voldata
      uid: 00000001-0000-4000-8000-000000000001
      volume: data
    fact:
      count: 292
      detail: "\"operationExecutor.UnmountVolume failed (controllerAttachDetachEnabled true) for volume \"data\" (UniqueName: \"kubernetes.io/csi/csi-voldata.csi.example.com^vol-csi-voldata\") pod \"00000001-0000-4000-8000-000000000001\" (UID: \"00000001-0000-4000-8000-000000000001\") : UnmountVolume.NewUnmounter failed for volume \"data\" (UniqueName: \"kub … iled for volume \"data\" (UniqueName: \"kubernetes.io/csi/csi-voldata.csi.example.com^vol-csi-voldata\") pod \"00000001-0000-4000-8000-000000000001\" (UID: \"00000001-0000-4000-8000-000000000001\") : kubernetes.io/csi: unmounter failed to load volume data file [/var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/csi-voldata/mount]: kubernetes.io/csi: failed to open volume data file [/var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/csi-voldata/vol_data.json]: open /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/csi-voldata/vol_data.json: no such file or directory\""
      logged:
      - 12-31 16:18:32
      - 12-31 16:19:02
      source: the kubelet's log on lab-node
    meaning:
      also: null
      cause: csi-voldata-missing
      culprit: >-
        /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/csi-voldata/vol_data.json
      state: null
      summary: >-
        the kubelet can't read
        /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/csi-voldata/vol_data.json, so it can't ask the CSI
        driver to unmount
      weak: false
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: db
      namespace: csi-voldata
time: "2025-01-01T12:00:00.453108874Z"
